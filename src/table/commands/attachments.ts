import type { Attachment } from '../model/attachment';
import { byId, newId } from '../model/ids';
import { refuse } from '../model/refusal';
import { type Change, requireDeclared } from './change';

/** Stores a picture or a text, unless there is none, and gives its id. Storage deletes it once nothing names it. */
export function attach(change: Change, kind: 'picture' | 'text', data: string | null | undefined): string | null {
  if (!data) return null;
  const id = newId(change.random);
  change.written.attachments.push({ id, kind, data });
  return id;
}

export function attachmentOf(change: Change, id: string): Attachment | undefined {
  requireDeclared(change.declared.attachments, id);
  return byId(change.read.attachments, id);
}

export function attachedText(change: Change, id: string | null): string {
  if (id === null) return '';
  const found = attachmentOf(change, id);
  return found?.kind === 'text' ? found.data : refuse('pageUnreadable');
}
