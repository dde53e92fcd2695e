import * as v from 'valibot';
import { countedDown } from '../../model/condition';
import { type Fight, type Fighter, sameTurn, Turn } from '../../model/fight';
import { standingAt } from '../../model/health';
import { byId } from '../../model/ids';
import { nameOf } from '../../model/names';
import { Id } from '../../model/primitives';
import { refuse } from '../../model/refusal';
import { controls, type Seat } from '../../model/seat';
import type { CommonTable } from '../../model/table';
import { currentTurn, firstDue, nextInRound, publicTurn } from '../../model/turn';
import { canDelay, fightView } from '../../views/fight';
import type { Change, Reads } from '../change';
import { command } from '../definition';
import { logEvent } from '../entries';
import { gmOnly } from '../permissions';
import { fighterOf, fightOf, logFighter } from './fighters';
import { tendFighter } from './health';

/** The sheets that the end of a turn may read. Any command can end one, so every command reads them. */
export function readsToEndTurn({ fight }: CommonTable): Reads {
  const needed = fight?.fighters.filter(
    ({ npc, conditions }) => fight.newOrder ?? (!npc && conditions.some(({ damage }) => damage !== 0)),
  );
  return { sheets: needed?.map(({ characterId }) => characterId) };
}

/** Ends a fighter's turn, or passes them over. Their conditions count once in a round. */
function markActed(change: Change, fighter: Fighter): void {
  if (fighter.actedIn >= fightOf(change).round) return;
  fighter.actedIn++;
  for (const condition of fighter.conditions)
    if (condition.damage !== 0 && !condition.fresh) tendFighter(change, fighter, condition.damage, nameOf(condition));
  fighter.conditions = countedDown(fighter.conditions);
}

export function beginRound(change: Change, round: number): void {
  const fight = Object.assign(fightOf(change), { round });
  logEvent(change, null, { type: 'round', round });
  change.rules.fights.beginRound?.(change, round);
  if (fight.newOrder && round > 1) change.rules.fights.drawOrder(change, fight.newOrder);
}

/** Takes the turn from whoever has it, without ending it: they still have theirs to come. */
function setTurn(fight: Fight, turnId: string | null): void {
  if (turnId === fight.turnId) return;
  for (const condition of byId(fight.fighters, fight.turnId)?.conditions ?? []) condition.fresh = false;
  Object.assign(fight, { turnId, progress: 'nothing' });
}

/** Gives the turn to whoever is next, passing over those who are down and beginning a round if need be. */
function findTurn(change: Change): void {
  const fight = fightOf(change);
  const stands = standingAt(change.table);
  while (fight.fighters.some(stands)) {
    const next = nextInRound(fight, stands);
    const before = fight.fighters.slice(0, next && fight.fighters.indexOf(next));
    for (const fighter of before) if (!stands(fighter)) markActed(change, fighter);
    if (next) return setTurn(fight, firstDue(fight, next, stands).id);
    setTurn(fight, null);
    beginRound(change, fight.round + 1);
  }
  setTurn(fight, null);
}

/** Ends the turn of the acting fighter, and of any who attacked along. */
function endTurn(change: Change): void {
  const fight = fightOf(change);
  for (const fighter of fight.fighters)
    if (fighter.id === fight.turnId || fight.allyIds.includes(fighter.id)) markActed(change, fighter);
  Object.assign(fight, { turnId: null, progress: 'nothing', allyIds: [] });
}

export function passTurn(change: Change): void {
  change.ended = currentTurn(fightOf(change));
  endTurn(change);
  findTurn(change);
}

/** Whoever had the turn keeps theirs for later, unless they have done something in it. */
function handTurn(change: Change, fighterId: string | null): void {
  const fight = fightOf(change);
  if (fighterId !== fight.turnId && fight.progress !== 'nothing') endTurn(change);
  setTurn(fight, fighterId);
}

/** A player acts on the turn that their screen shows. A hidden fighter before them keeps its turn for later. */
export function goAhead(change: Change, fighterId: string | null): void {
  const fight = fightOf(change);
  if (change.seat.role !== 'gm' && publicTurn(fight, standingAt(change.table)).turnId === fighterId)
    handTurn(change, fighterId);
}

/** Takes fighters out. If it is the turn of one, it goes to whoever is next. */
export function dismiss(change: Change, leaving: readonly Fighter[]): void {
  const fight = fightOf(change);
  for (const fighter of leaving) logFighter(change, fighter, { type: 'left' });
  fight.fighters = fight.fighters.filter((fighter) => !leaving.includes(fighter));
}

/** Runs after every command, in case the acting fighter has left, or nobody had the turn and someone now stands. */
export function settleTurn(change: Change): void {
  const { turnId, fighters } = fightOf(change);
  if (byId(fighters, turnId)) return;
  endTurn(change);
  findTurn(change);
}

/** Puts these fighters first, in this order. */
export function reorder(change: Change, fighterIds: readonly string[]): void {
  const fight = fightOf(change);
  const first = fighterIds.flatMap((id) => byId(fight.fighters, id) ?? []);
  fight.fighters = [...new Set([...first, ...fight.fighters])];
  followOrder(change);
}

/** A turn in which nothing has been done yet goes to whoever a new order puts first. */
export function followOrder(change: Change): void {
  const { turnId, progress } = fightOf(change);
  if (turnId !== null && progress === 'nothing') findTurn(change);
}

/** Commands name their turn, so that two seats who tap Next turn together do not end two turns. */
export function isCurrent({ table, seat }: Change, turn: Turn): boolean {
  return sameTurn(fightView(table, seat), turn);
}

const ownTurn = (seat: Seat, { turnId }: Turn): boolean => controls(seat, turnId);

const nextTurn = command({
  schema: v.object({ type: v.literal('nextTurn'), ...Turn.entries }),
  permits: ownTurn,
  apply(change, turn) {
    if (!isCurrent(change, turn)) return;
    if (fightView(change.table, change.seat)?.fighters.every(({ state }) => state === 'down')) refuse('everyoneDown');
    goAhead(change, turn.turnId);
    passTurn(change);
  },
});

/** The acting fighter goes to the end of the order, and keeps their turn. */
const delay = command({
  schema: v.object({ type: v.literal('delay'), ...Turn.entries }),
  permits: ownTurn,
  apply(change, turn) {
    if (!isCurrent(change, turn)) return;
    if (!canDelay(fightView(change.table, change.seat))) refuse('othersHaveActed');
    goAhead(change, turn.turnId);
    const fight = fightOf(change);
    const fighter = fighterOf(change, turn.turnId ?? '');
    if (fight.progress !== 'nothing') refuse('alreadyActed', { name: fighter.name });
    change.ended = currentTurn(fight);
    logFighter(change, fighter, { type: 'delayed' });
    fight.fighters = [...fight.fighters.filter((each) => each !== fighter), fighter];
    findTurn(change);
  },
});

const giveTurn = command({
  schema: v.object({ type: v.literal('giveTurn'), fighterId: Id }),
  permits: gmOnly,
  apply(change, { fighterId }) {
    const fight = fightOf(change);
    if (fighterOf(change, fighterId).id === fight.turnId) return;
    change.ended = currentTurn(fight);
    handTurn(change, fighterId);
  },
});

export const TURN_COMMANDS = [nextTurn, delay, giveTurn] as const;
