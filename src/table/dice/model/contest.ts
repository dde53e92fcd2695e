import * as v from 'valibot';
import { CommonResult } from '../../model/entry';
import { LIMITS } from '../../model/limits';
import { Id, Name, rowsOf } from '../../model/primitives';
import { Side } from './entry';
import { Kind } from './setup';

/** Each sheet has its own rows, so a contest names them. The attribute is for those who lack the skill. */
export const ContestTest = v.object({ skill: Name, attribute: Name, kind: Kind });
export type ContestTest = v.InferOutput<typeof ContestTest>;

const Contestant = v.object({
  /** The id of the action for their roll. */
  id: Id,
  characterId: v.nullable(Id),
  name: Name,
  /** Withheld from players, as is the whole contestant if it is a hidden fighter. */
  fighterId: v.nullable(Id),
  hidden: v.boolean(),
  /** Null until they have rolled, and for good once they have withdrawn. */
  side: v.nullable(Side),
  withdrawn: v.boolean(),
});
export type Contestant = v.InferOutput<typeof Contestant>;

export const ContestEntry = v.object({
  ...CommonResult.entries,
  kind: v.literal('contest'),
  skill: Name,
  testKind: Kind,
  contestants: rowsOf(Contestant, LIMITS.fighters),
  /** The fight that it puts in order. */
  orders: v.nullable(v.object({ fightId: Id })),
});
export type ContestEntry = v.InferOutput<typeof ContestEntry>;

export type Ranked = Contestant & { side: Side; place: number };

/** Those who have rolled, highest first. Equal values share a place, and keep their order. */
export function ranking(contestants: readonly Contestant[]): Ranked[] {
  return contestants
    .flatMap(({ side, ...rest }) => (side ? { ...rest, side } : []))
    .sort((a, b) => b.side.value - a.side.value)
    .map((each, _, all) => ({ ...each, place: 1 + all.findIndex(({ side }) => side.value === each.side.value) }));
}

export function stillToRoll(contestants: readonly Contestant[]): Contestant[] {
  return contestants.filter(({ side, withdrawn }) => !side && !withdrawn);
}

export function leadersOf(contestants: readonly Contestant[]): Ranked[] {
  return ranking(contestants).filter(({ place }) => place === 1);
}

/** A tie at the top is a stalemate, but not for a fight's order. */
export function contestOutcome({
  contestants,
  orders,
}: Pick<ContestEntry, 'contestants' | 'orders'>): ContestEntry['outcome'] {
  if (stillToRoll(contestants).length > 0) return null;
  const leaders = leadersOf(contestants).length;
  return leaders === 1 || (orders && leaders > 0) ? 'success' : 'stalemate';
}
