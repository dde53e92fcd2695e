import * as v from 'valibot';
import type { Entry } from '../../table/entry';
import { ClaimSchema } from '../../table/model/claim';
import { Count, Time } from '../../table/model/primitives';

/** What one copy of a table has, for a GM to tell two apart. It counts only the entries that every seat sees. */
export const Holding = v.object({
  claim: ClaimSchema,
  entries: Count,
  latestAt: v.nullable(Time),
});
export type Holding = v.InferOutput<typeof Holding>;

export type Extent = Omit<Holding, 'claim'>;

/** Public entries are numbered 1, 2, 3, so the newest one's id is their count. */
export function extentOf(newestFirst: readonly Entry[]): Extent {
  const latest = newestFirst.find(({ id }) => Number.isInteger(id));
  return { entries: latest?.id ?? 0, latestAt: latest?.at ?? null };
}
