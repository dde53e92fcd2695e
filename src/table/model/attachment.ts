import * as v from 'valibot';
import { type Step, StepChanges } from './history';
import type { Page } from './page';
import { HandoutPicture } from './picture';
import { Id, Notes } from './primitives';
import { PastChange } from './sheet-history';

/** A picture, a page's text or the changes of a step or a sheet, stored apart so that no command copies it. It never changes: an edit makes another. */
export const AttachmentSchema = v.variant('kind', [
  v.object({ id: Id, kind: v.literal('picture'), data: HandoutPicture }),
  v.object({ id: Id, kind: v.literal('text'), data: Notes }),
  v.object({ id: Id, kind: v.literal('step'), data: StepChanges }),
  v.object({ id: Id, kind: v.literal('changes'), data: v.array(PastChange) }),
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
  sheetHistories?: readonly { parts: readonly { id: string }[] }[];
}

/** A table keeps the attachments that it names, and a seat may read those that its view names. */
export function attachmentIds({
  roster,
  portraits = [],
  gm,
  pages = gm?.pages ?? [],
  handouts,
  history = [],
  sheetHistories = [],
}: Naming): Set<string> {
  const ids = [
    ...[...roster, ...portraits].map(({ portraitId }) => portraitId),
    ...[...pages, ...handouts].flatMap(({ textId, pictureId }) => [textId, pictureId]),
    ...history.flatMap(({ id, dropped }) => [id, ...dropped]),
    ...sheetHistories.flatMap(({ parts }) => parts.map(({ id }) => id)),
  ];
  return new Set(ids.filter((id) => typeof id === 'string'));
}
