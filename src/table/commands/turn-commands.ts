import * as v from 'valibot';
import { countedDown } from '../model/condition';
import { publicTurn, takesOpenTurn, Turn, turnAfter } from '../model/fight';
import { byId } from '../model/ids';
import { LIMITS } from '../model/limits';
import { Id } from '../model/primitives';
import { refuse } from '../model/refusal';
import { controls } from '../model/seat';
import type { Change } from './change';
import { command, readsNothing } from './definition';
import { fighterOf, fightOf } from './fighters';
import { gmOnly } from './permissions';
import { beginTurn, catchUp, endTurn, handTurn, passTurn } from './turns';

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
