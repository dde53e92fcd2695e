import * as v from 'valibot';
import { Id, Name } from './primitives';

/** One page of the GM's notes, in Markdown. Its text and picture are attachments. */
export const Page = v.object({ id: Id, title: Name, textId: v.nullable(Id), pictureId: v.nullable(Id) });
export type Page = v.InferOutput<typeof Page>;

export const FIRST_PAGE: Page = { id: 'notes', title: 'Notes', textId: null, pictureId: null };

export function titleOf({ title }: { title: string }): string {
  return title.trim() || 'Untitled page';
}
