import * as v from 'valibot';
import { experienceOf } from '../../model/counter';
import { Difference, reverted, stillHolds } from '../../model/difference';
import { withRow } from '../../model/ids';
import { LIMITS } from '../../model/limits';
import { Id, listOf, whole } from '../../model/primitives';
import { refuse } from '../../model/refusal';
import type { CommonSheet } from '../../model/sheet';

/**
 * A purchase says all that it does, so that a guest can show one that is waiting. The table takes it only if its own price
 * list makes the same offer: see `heroes/spend.ts`.
 */
export const Purchase = v.object({
  type: v.literal('spend'),
  characterId: Id,
  improvementId: v.string(),
  price: whole(0, LIMITS.counter),
  /** From the improved sheet to the present one, so that reverting them makes the change. */
  differences: listOf(Difference),
});
export type Purchase = v.InferOutput<typeof Purchase>;

export function canAfford(sheet: CommonSheet, price: number): boolean {
  return price <= Math.max(0, experienceOf(sheet).value);
}

export function withPurchase(sheet: CommonSheet, { price, differences }: Purchase): CommonSheet {
  const counter = experienceOf(sheet);
  if (!differences.every((difference) => stillHolds(sheet, difference))) refuse('offerChanged');
  if (!canAfford(sheet, price)) refuse('tooLittleExperience', { price, held: counter.value });
  const counters = withRow(sheet.counters, { ...counter, value: counter.value - price });
  return { ...reverted(sheet, differences), counters, spent: (sheet.spent ?? 0) + price };
}
