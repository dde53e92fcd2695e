import * as v from 'valibot';
import { Id, Name } from './primitives';

/** One page of the GM's notes. Its text and picture are attachments. */
export const Page = v.object({
  id: Id,
  title: Name,
  textId: v.nullable(Id),
  pictureId: v.nullable(Id),
  /** It is a handout, which every seat can open. */
  shown: v.boolean(),
});
export type Page = v.InferOutput<typeof Page>;

/** The handout that is being held up. Each showing has an id of its own, so that a phone opens it once. */
export const Showing = v.nullable(v.object({ id: Id, pageId: Id }));

export const FIRST_PAGE: Page = { id: 'notes', title: 'Notes', textId: null, pictureId: null, shown: false };

export function titleOf({ title }: { title: string }): string {
  return title.trim() || 'Untitled page';
}
