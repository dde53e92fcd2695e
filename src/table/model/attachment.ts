import * as v from 'valibot';
import type { Page } from './page';
import { HandoutPicture } from './picture';
import { Id, Notes } from './primitives';

/** A picture or a page's text, stored apart so that no command copies it. It never changes: an edit makes another. */
export const AttachmentSchema = v.variant('kind', [
  v.object({ id: Id, kind: v.literal('picture'), data: HandoutPicture }),
  v.object({ id: Id, kind: v.literal('text'), data: Notes }),
]);
export type Attachment = v.InferOutput<typeof AttachmentSchema>;

/** What a table and every view of it have alike. */
interface Naming {
  roster: readonly { id: string; portraitId?: string | null }[];
  portraits?: readonly { portraitId: string }[];
  pages: readonly Page[];
}

/** A table keeps the attachments that it names, and a seat may read those that its view names. */
export function attachmentIds({ roster, portraits = [], pages }: Naming): Set<string> {
  const ids = [
    ...[...roster, ...portraits].map(({ portraitId }) => portraitId),
    ...pages.flatMap(({ textId, pictureId }) => [textId, pictureId]),
  ];
  return new Set(ids.filter((id) => typeof id === 'string'));
}
