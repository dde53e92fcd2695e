import * as v from 'valibot';
import type { Blow, CommonAttack } from '../model/attack';
import { type Fight, Fighter, FightOptions, publicTurn, Turn } from '../model/fight';
import { Standing, standingOf } from '../model/health';
import { Id } from '../model/primitives';
import { controls, type Seat } from '../model/seat';
import { pick, pickEach } from './pick';

const SeenFighter = v.object({ ...Fighter.entries, ...Standing.entries });
export type SeenFighter = v.InferOutput<typeof SeenFighter>;

export const FightView = v.object({
  id: Id,
  ...Turn.entries,
  ...FightOptions.entries,
  fighters: v.array(SeenFighter),
  canGoBack: v.boolean(),
});
export type FightView = v.InferOutput<typeof FightView>;

export function publicStanding({ health, state }: Standing, npc: boolean): Standing {
  return { health: npc || !health ? null : pick(health, 'value', 'max'), state };
}

function publicFighter(fighter: Fighter, seat: Seat): SeenFighter {
  const { npc, readied, characterId } = fighter;
  return {
    ...pick(fighter, 'id', 'characterId', 'name', 'number', 'npc', 'side', 'hidden', 'spentIn'),
    ...publicStanding(standingOf(fighter.health), npc),
    // Whether one is fresh would tell whose turn it truly was.
    conditions: pickEach(fighter.conditions, 'id', 'name', 'rounds', 'modifier', 'kind').map((each) => ({
      ...each,
      fresh: false,
    })),
    readied: readied && controls(seat, characterId) ? pick(readied, 'skillId', 'weaponId') : null,
  };
}

export function fightView(fight: Fight, seat: Seat): FightView {
  const common = pick(fight, 'id', 'follow', 'realDice');
  if (seat.role === 'gm') {
    const fighters = fight.fighters.map((fighter) => ({ ...fighter, ...standingOf(fighter.health) }));
    return { ...common, ...pick(fight, 'round', 'turnId'), fighters, canGoBack: fight.past.length > 0 };
  }
  const fighters = fight.fighters.filter(({ hidden }) => !hidden).map((fighter) => publicFighter(fighter, seat));
  return { ...common, ...publicTurn(fight), fighters, canGoBack: false };
}

export function publicBlow(blow: Blow): Blow {
  const left = blow.left && publicStanding(blow.left, blow.npc);
  return { ...pick(blow, 'id', 'characterId', 'name', 'npc', 'hit', 'damage', 'ruled'), lost: 0, left };
}

export function publicAttack(attack: CommonAttack): Omit<CommonAttack, 'blows'> {
  return { ...pick(attack, 'fightId', 'attacker', 'npc', 'weapon'), bonus: attack.npc ? null : attack.bonus };
}
