import * as v from 'valibot';
import { countedDown } from '../model/condition';
import { type Fight, type Fighter, publicTurn, takesOpenTurn, takesTurn, Turn, turnAfter } from '../model/fight';
import { byId } from '../model/ids';
import { LIMITS } from '../model/limits';
import { Id } from '../model/primitives';
import { refuse } from '../model/refusal';
import { controls } from '../model/seat';
import { type Change, logEvent } from './change';
import { command, readsNothing } from './definition';
import { fighterOf, fightOf } from './fighters';
import { gmOnly } from './permissions';

const PAST_KEPT = 20;

export function beginTurn(change: Change, turn: Turn): void {
  const fight = Object.assign(fightOf(change), turn, { attacked: false });
  // A round begins when players see it begin, or they would know that someone unseen has yet to act.
  const { round } = publicTurn(fight);
  if (round <= fight.reached) return;
  fight.reached = round;
  logEvent(change, null, { type: 'round', round });
  change.rules.beginRound?.(change, round);
}

/** Ends the turn of these fighters, and keeps the way back. */
function endTurn(fight: Fight, fighters: readonly Fighter[]): void {
  const timed = fighters.map(({ id, conditions }) => ({
    id,
    conditions: conditions.filter(({ rounds }) => rounds !== null),
  }));
  const counted = timed.filter(({ conditions }) => conditions.length > 0);
  fight.past = [...fight.past, { round: fight.round, turnId: fight.turnId, counted }].slice(-PAST_KEPT);
  for (const fighter of fighters) fighter.conditions = countedDown(fighter.conditions);
}

/** False if there is nobody to pass it to. */
export function passTurn(change: Change, leaving: readonly string[] = []): boolean {
  const fight = fightOf(change);
  const next = turnAfter(fight, (fighter, round) => takesTurn(fighter, round) && !leaving.includes(fighter.id));
  if (!next) return false;
  const acting = fight.fighters.filter(({ id }) => id === fight.turnId);
  endTurn(fight, [...acting, ...next.passed.filter(({ spentIn }) => spentIn === fight.round)]);
  beginTurn(change, { round: next.round, turnId: next.fighter.id });
  return true;
}

/** A player acts on the turn that their screen shows. The hidden fighters before it have let theirs go by. */
export function catchUp(change: Change, fighterId: string | null): void {
  const fight = fightOf(change);
  if (change.seat.role === 'gm' || fighterId === null || publicTurn(fight).turnId !== fighterId) return;
  while (fight.turnId !== fighterId && passTurn(change));
}

/** Takes fighters out. If it is the turn of one, it goes to whoever was next. */
export function dismiss(change: Change, fighterIds: readonly string[]): void {
  const fight = fightOf(change);
  const stays = (id: string | null): boolean => id === null || !fighterIds.includes(id);
  if (!stays(fight.turnId) && !passTurn(change, fighterIds))
    fight.turnId = fight.fighters.find(({ id }) => stays(id))?.id ?? null;
  fight.fighters = fight.fighters.filter(({ id }) => stays(id));
  fight.past = fight.past.filter(({ turnId }) => stays(turnId));
}

/** Puts these fighters first, in this order. The turn stays with its fighter, unless nobody has acted yet. */
export function reorder(change: Change, fighterIds: readonly string[]): void {
  const fight = fightOf(change);
  const first = fighterIds.flatMap((id) => byId(fight.fighters, id) ?? []);
  fight.fighters = [...new Set([...first, ...fight.fighters])];
  const begun = fight.round > 1 || fight.past.length > 0 || fight.fighters.some(({ readied }) => readied);
  const leader = fight.fighters.find((fighter) => takesTurn(fighter, fight.round));
  if (!begun && leader) handTurn(change, leader.id);
}

/** Moves the turn without ending one. */
function handTurn(change: Change, turnId: string): void {
  const fight = fightOf(change);
  if (turnId === fight.turnId) return;
  for (const fighter of fight.fighters) for (const condition of fighter.conditions) condition.fresh = false;
  beginTurn(change, { round: fight.round, turnId });
}

/** A command for a turn that is over does nothing, so that two seats who end it together end only it. */
function isCurrent({ table: { fight }, seat }: Change, { round, turnId }: Turn): boolean {
  const seen = fight && seat.role !== 'gm' ? publicTurn(fight) : fight;
  return seen?.round === round && seen.turnId === turnId;
}

const nextTurn = command({
  schema: v.object({ type: v.literal('nextTurn'), ...Turn.entries }),
  permits: (seat, { turnId }) => controls(seat, turnId),
  reads: readsNothing,
  apply(change, turn) {
    if (!isCurrent(change, turn)) return;
    catchUp(change, turn.turnId);
    const seen = change.seat.role === 'gm' || turnAfter(fightOf(change), takesOpenTurn);
    if (!seen || !passTurn(change)) refuse('rule', 'Everyone is down. Heal someone, or end the fight.');
  },
});

const previousTurn = command({
  schema: v.object({ type: v.literal('previousTurn'), ...Turn.entries }),
  permits: gmOnly,
  reads: readsNothing,
  apply(change, turn) {
    if (!isCurrent(change, turn)) return;
    const { fighters, past } = fightOf(change);
    const { counted, ...before } = past.pop() ?? refuse('rule', 'There is no earlier turn to go back to.');
    for (const fighter of fighters) {
      const earlier = byId(counted, fighter.id)?.conditions ?? [];
      const expired = earlier.filter(
        (each) => !byId(countedDown(earlier), each.id) && !byId(fighter.conditions, each.id),
      );
      fighter.conditions = [...fighter.conditions.map((each) => byId(earlier, each.id) ?? each), ...expired].slice(
        0,
        LIMITS.conditions,
      );
    }
    beginTurn(change, before);
  },
});

const giveTurn = command({
  schema: v.object({ type: v.literal('giveTurn'), fighterId: Id }),
  permits: gmOnly,
  reads: readsNothing,
  apply(change, { fighterId }) {
    const fight = fightOf(change);
    if (fighterOf(change, fighterId).id === fight.turnId) return;
    endTurn(fight, []);
    handTurn(change, fighterId);
  },
});

export const TURN_COMMANDS = [nextTurn, previousTurn, giveTurn] as const;
