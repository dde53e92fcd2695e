import { sum } from '../../rules/chance';
import { counted } from '../log/phrases';
import type { Sheet } from '../sheet';
import type { View } from '../view';
import { budgetOf, costAt, costOf, stepOf, traitsOf, valueText } from './prices';

/** Below 0 for a hero who is over budget. Experience that was spent adds to the budget. */
export function pointsLeft(view: View, sheet: Sheet): number {
  return budgetOf(view) + (sheet.spent ?? 0) - costOf(view, sheet);
}

/** What the GM should know of a hero's cost. A sheet does not say what its experience bought, so it gets the benefit of the doubt. */
export function budgetWarnings(view: View, sheet: Sheet): string[] {
  const over = -pointsLeft(view, sheet);
  const high = traitsOf(view, sheet).filter(({ value, highest }) => value > highest);
  const excess = sum(high.map((trait) => costAt(trait, trait.value) - costAt(trait, trait.highest)));
  const bought = sheet.spent !== undefined && sheet.spent > 0 && excess <= sheet.spent;
  const names = high.map((trait) => `${trait.name} ${valueText(sheet.game, trait, trait.value)}`);
  return [
    ...(over > 0 ? [`Over budget by ${counted(over, 'point')}`] : []),
    ...(high.length > 0 && !bought ? [`Past the starting highest: ${names.join(', ')}`] : []),
  ];
}

/** The sheet after one more step in its lowest score that the points allow, if there is one. */
export function nextPurchase(view: View, sheet: Sheet): Sheet | undefined {
  const left = pointsLeft(view, sheet);
  const steps = traitsOf(view, sheet).flatMap((trait) => {
    const next = stepOf(trait, 1) ?? Infinity;
    const allowed = next <= trait.highest && trait.highest < Infinity && trait.price > 0 && trait.price <= left;
    return allowed ? { trait, next, share: trait.value / trait.highest } : [];
  });
  const [lowest] = steps.toSorted((a, b) => a.share - b.share);
  return lowest?.trait.at(lowest.next);
}

export function spendTheRest(view: View, sheet: Sheet): Sheet {
  let spent = sheet;
  for (let next = nextPurchase(view, spent); next; next = nextPurchase(view, spent)) spent = next;
  return spent;
}
