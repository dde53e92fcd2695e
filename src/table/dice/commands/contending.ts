import { amend } from '../../commands/change';
import { reorder } from '../../commands/turns';
import { byId } from '../../model/ids';
import { refuse } from '../../model/refusal';
import { type Contestant, type ContestEntry, contestOutcome, ranking } from '../model/contest';
import type { Side } from '../model/entry';
import type { DiceChange } from './definition';
import { uncountReal } from './sides';

/** Once everyone has rolled, a contest for order moves the fighters. */
export function judgeContest(change: DiceChange, entry: ContestEntry): void {
  const { fight } = change.table;
  entry.outcome = contestOutcome(entry);
  if (entry.outcome !== 'success' || !fight || entry.orders?.fightId !== fight.id) return;
  const formerIds = (entry.orders.formerIds = fight.fighters.map(({ id }) => id));
  const place = ({ fighterId }: Contestant): number => formerIds.indexOf(fighterId ?? '');
  entry.contestants.sort((a, b) => place(a) - place(b));
  reorder(
    change,
    ranking(entry.contestants).flatMap(({ fighterId }) => fighterId ?? []),
  );
}

/** Enters a contestant's roll, or with none their withdrawal. */
export function contend(change: DiceChange, entryId: number, actionId: string, side: Side | null): void {
  const entry = amend(change, entryId);
  if (entry.kind !== 'contest') refuse('invalid', 'That entry is not a contest.');
  Object.assign(byId(entry.contestants, actionId) ?? refuse('missing', 'That roll is no part of the contest.'), {
    side,
    withdrawn: !side,
  });
  judgeContest(change, entry);
}

export function takeBackContest(change: DiceChange, { contestants, orders }: ContestEntry): void {
  for (const { side, hidden } of contestants) uncountReal(change, { secret: hidden }, side);
  if (orders?.formerIds.length && orders.fightId === change.table.fight?.id) reorder(change, orders.formerIds);
}
