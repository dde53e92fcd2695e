import * as v from 'valibot';
import { type Step, StepChanges } from './history';
import type { Page } from './page';
import { HandoutPicture } from './picture';
import { Id, Notes } from './primitives';

/** A picture, a page's text or a step's changes, stored apart so that no command copies it. It never changes: an edit makes another. */
export const AttachmentSchema = v.variant('kind', [
  v.object({ id: Id, kind: v.literal('picture'), data: HandoutPicture }),
  v.object({ id: Id, kind: v.literal('text'), data: Notes }),
  v.object({ id: Id, kind: v.literal('step'), data: StepChanges }),
]);
export type Attachment = v.InferOutput<typeof AttachmentSchema>;

/** What a table and every view of it have alike. */
interface Naming {
  roster: readonly { id: string; portraitId?: string | null }[];
  portraits?: readonly { portraitId: string }[];
  pages?: readonly Page[];
  handouts: readonly Page[];
  gm?: { pages: readonly Page[] } | null;
  history?: readonly Step[];
}

/** A table keeps the attachments that it names, and a seat may read those that its view names. */
export function attachmentIds({
  roster,
  portraits = [],
  gm,
  pages = gm?.pages ?? [],
  handouts,
  history = [],
}: Naming): Set<string> {
  const ids = [
    ...[...roster, ...portraits].map(({ portraitId }) => portraitId),
    ...[...pages, ...handouts].flatMap(({ textId, pictureId }) => [textId, pictureId]),
    ...history.flatMap(({ id, dropped }) => [id, ...dropped]),
  ];
  return new Set(ids.filter((id) => typeof id === 'string'));
}
