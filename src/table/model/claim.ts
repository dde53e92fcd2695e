import * as v from 'valibot';

/** The right to run a table. Moving the table, or putting an old copy back into use, makes a higher one. */
export const ClaimSchema = v.object({
  generation: v.pipe(v.number(), v.safeInteger(), v.minValue(0)),
  id: v.pipe(v.string(), v.maxLength(64)),
});
export type Claim = v.InferOutput<typeof ClaimSchema>;

/** That of a table which has never moved. */
export const FIRST_CLAIM: Claim = { generation: 0, id: '' };

export function outranks(a: Claim, b: Claim): boolean {
  return a.generation === b.generation ? a.id > b.id : a.generation > b.generation;
}
