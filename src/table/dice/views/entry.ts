import { buildPool } from '../../../rules/dice/pool';
import { publicResult } from '../../views/entry';
import { pick, pickEach } from '../../views/pick';
import type { RollEntry, Side } from '../model/entry';
import type { Setup } from '../model/setup';

/** Everyone sees an NPC's dice, but not how its sheet made up that pool. */
export function publicSetup(setup: Setup): Setup {
  const who = pick(setup, 'characterId', 'name', 'npc', 'skill');
  const test = pick(setup.test, 'kind', 'die', 'rank', 'inherent', 'soft', 'staticDice', 'chainRaises');
  if (!setup.npc) return { ...who, ...pick(setup, 'attribute', 'overruled', 'modifiers', 'defense'), test };
  const { skillDice, soft } = buildPool(test);
  return {
    ...who,
    attribute: '',
    overruled: null,
    modifiers: [],
    defense: false,
    test: { ...test, rank: skillDice, inherent: 0, soft },
  };
}

function publicSide(side: Side): Side {
  return {
    ...publicSetup(side),
    ...pick(side, 'passes', 'value', 'real'),
    dice: pickEach(side.dice, 'sides', 'origin', 'faces', 'parent'),
  };
}

export function publicRoll(entry: RollEntry): RollEntry | null {
  if (entry.secret) return null;
  return {
    ...publicResult(entry),
    ...pick(entry, 'kind', 'secret', 'opponent'),
    side: publicSide(entry.side),
    answer: entry.answer && publicSide(entry.answer),
  };
}
