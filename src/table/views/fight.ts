import * as v from 'valibot';
import type { Blow, CommonAttack } from '../model/attack';
import { Fighter, FightOptions, Turn } from '../model/fight';
import { healthOf, Standing, standingAt, standingOf } from '../model/health';
import { Id } from '../model/primitives';
import { controls, type Seat } from '../model/seat';
import type { CommonTable } from '../model/table';
import { currentTurn, publicTurn } from '../model/turn';
import { pick, pickEach } from './pick';

const SeenFighter = v.object({ ...v.omit(Fighter, ['actedIn']).entries, ...Standing.entries, acted: v.boolean() });
export type SeenFighter = v.InferOutput<typeof SeenFighter>;

export const FightView = v.object({
  id: Id,
  ...Turn.entries,
  ...FightOptions.entries,
  fighters: v.array(SeenFighter),
});
export type FightView = v.InferOutput<typeof FightView>;

export function publicStanding({ health, state }: Standing, npc: boolean): Standing {
  return { health: npc || !health ? null : pick(health, 'value', 'max'), state };
}

function publicFighter(fighter: SeenFighter, seat: Seat): SeenFighter {
  const { npc, readied, characterId } = fighter;
  return {
    ...pick(fighter, 'id', 'characterId', 'name', 'number', 'label', 'npc', 'side', 'hidden', 'acted'),
    ...publicStanding(fighter, npc),
    counters: [],
    // A condition's `fresh` mark is withheld, because it could reveal that a hidden fighter is acting.
    conditions: pickEach(fighter.conditions, 'id', 'name', 'rounds', 'modifier', 'kind', 'damage').map((each) => ({
      ...each,
      fresh: false,
    })),
    readied: readied && controls(seat, characterId) ? pick(readied, 'skillId', 'weaponId') : null,
  };
}

export function fightView(table: CommonTable, seat: Seat): FightView | null {
  const { fight } = table;
  if (!fight) return null;
  const turn = seat.role === 'gm' ? currentTurn(fight) : publicTurn(fight, standingAt(table));
  const fighters = fight.fighters.map(({ actedIn, ...fighter }) => ({
    ...fighter,
    ...standingOf(healthOf(table, fighter.id)),
    acted: actedIn >= turn.round || fight.allyIds.includes(fighter.id),
  }));
  const newOrder = fight.newOrder && pick(fight.newOrder, 'skill', 'attribute');
  const common = { ...pick(fight, 'id', 'follow', 'realDice'), newOrder, ...turn };
  if (seat.role === 'gm') return { ...common, fighters };
  return { ...common, fighters: fighters.filter(({ hidden }) => !hidden).map((each) => publicFighter(each, seat)) };
}

export function publicBlow(blow: Blow): Blow {
  const left = blow.left && publicStanding(blow.left, blow.npc);
  return { ...pick(blow, 'id', 'characterId', 'name', 'npc', 'hit', 'damage', 'unanswered', 'ruled'), left };
}

export function publicAttack(attack: CommonAttack): Omit<CommonAttack, 'blows'> {
  return { ...pick(attack, 'fightId', 'attacker', 'npc', 'weapon'), bonus: attack.npc ? null : attack.bonus };
}

/** Whether anyone else has a turn to come in this round. */
export function canDelay(fight: FightView | null): boolean {
  return fight?.fighters.some(({ id, acted, state }) => id !== fight.turnId && !acted && state !== 'down') ?? false;
}
