import { countedDown } from '../model/condition';
import { type Fight, type Fighter, publicTurn, takesTurn, type Turn, turnAfter } from '../model/fight';
import { byId } from '../model/ids';
import { type Change, logEvent } from './change';
import { fightOf } from './fighters';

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
export function endTurn(fight: Fight, fighters: readonly Fighter[]): void {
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
export function handTurn(change: Change, turnId: string): void {
  const fight = fightOf(change);
  if (turnId === fight.turnId) return;
  for (const fighter of fight.fighters) for (const condition of fighter.conditions) condition.fresh = false;
  beginTurn(change, { round: fight.round, turnId });
}
