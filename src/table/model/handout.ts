import * as v from 'valibot';
import { Page } from './page';
import { Id } from './primitives';

export const HandoutKind = v.picklist(['page', 'picture', 'passage', 'clue']);

/** A copy of something that the GM has shown, as it was then. */
export const Handout = v.object({
  ...Page.entries,
  kind: HandoutKind,
  /** The page that it was copied from. */
  pageId: v.nullable(Id),
  /** The hero whose player alone has it, or null for everyone. */
  toId: v.nullable(Id),
  /** It is being held up: it fills the shared screen, and a phone opens it once. */
  up: v.boolean(),
});
export type Handout = v.InferOutput<typeof Handout>;

/** A passage or a clue is only words, which the log holds too. */
export function isWords(kind: Handout['kind']): kind is 'passage' | 'clue' {
  return kind === 'passage' || kind === 'clue';
}
