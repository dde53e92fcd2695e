import * as v from 'valibot';
import { EntrySchema } from './entry';
import { EntryId, Id, Name } from './model/primitives';

const LOG_FILTERS = ['all', 'success', 'failure', 'unjudged', 'notes'] as const;

export const LogQuerySchema = v.object({
  /** Null starts from the newest entry. */
  before: v.nullable(EntryId),
  text: Name,
  characterId: v.nullable(Id),
  filter: v.picklist(LOG_FILTERS),
});
export type LogQuery = v.InferOutput<typeof LogQuerySchema>;

export const WHOLE_LOG: LogQuery = { before: null, text: '', characterId: null, filter: 'all' };

/** Newest first. */
export const LogPageSchema = v.object({
  entries: v.array(EntrySchema),
  more: v.boolean(),
  /** Set by a guest that was cut off before the page came. */
  cutShort: v.optional(v.boolean()),
});
export type LogPage = v.InferOutput<typeof LogPageSchema>;

export function isFiltered({ text, characterId, filter }: LogQuery): boolean {
  return text.trim() !== '' || characterId !== null || filter !== 'all';
}
