import { buildPool } from '../../../rules/dice/pool';
import { publicResult } from '../../views/entry';
import { publicAttack, publicBlow } from '../../views/fight';
import { publicIdentity, publicName } from '../../views/names';
import { pick, pickEach } from '../../views/pick';
import { type ContestEntry, contestOutcome } from '../model/contest';
import type { DiceAttack, RollEntry, Side } from '../model/entry';
import type { Setup } from '../model/setup';

/** Everyone sees an NPC's dice, but not how its sheet made up that pool. */
export function publicSetup(setup: Setup, unnamed: readonly string[]): Setup {
  const who = { ...publicIdentity(setup, unnamed), ...pick(setup, 'npc', 'skill') };
  const oneOff = setup.oneOff && pick(setup.oneOff, 'inherent', 'soft', 'staticDice');
  const test = pick(setup.test, 'kind', 'die', 'rank', 'inherent', 'soft', 'staticDice', 'chainRaises');
  if (!setup.npc) return { ...who, ...pick(setup, 'attribute', 'overruled', 'modifiers', 'defense'), oneOff, test };
  const { skillDice, soft } = buildPool(test);
  return {
    ...who,
    attribute: '',
    overruled: null,
    modifiers: [],
    oneOff: null,
    defense: false,
    test: { ...test, rank: skillDice, inherent: 0, soft },
  };
}

function publicSide(side: Side, unnamed: readonly string[]): Side {
  return {
    ...publicSetup(side, unnamed),
    ...pick(side, 'passes', 'value', 'real'),
    dice: pickEach(side.dice, 'sides', 'origin', 'faces', 'parent'),
  };
}

function publicDiceAttack(attack: DiceAttack): DiceAttack {
  const blows = attack.blows.map((blow) => ({
    ...publicBlow(blow),
    defence: blow.defence && publicSide(blow.defence, []),
  }));
  return { ...publicAttack(attack), damageRule: attack.damageRule, blows };
}

export function publicRoll(entry: RollEntry): RollEntry | null {
  const { side, opponent, answer, unnamed, attack } = entry;
  if (entry.secret) return null;
  return {
    ...publicResult(entry),
    ...pick(entry, 'kind', 'secret'),
    side: publicSide(side, unnamed),
    opponent: opponent && {
      name: publicName(opponent.name, opponent.characterId, unnamed),
      characterId: null,
      choice: null,
      dice: [],
      real: false,
    },
    answered: null,
    answer: answer && publicSide(answer, unnamed),
    struckAnswers: entry.struckAnswers.map((each) => publicSide(each, unnamed)),
    ...(attack && { attack: publicDiceAttack(attack) }),
  };
}

/** Players get the contest as it would be without its hidden fighters. */
export function publicContest(entry: ContestEntry): ContestEntry {
  const { unnamed } = entry;
  const contestants = entry.contestants
    .filter(({ hidden }) => !hidden)
    .map((each) => ({
      ...pick(each, 'id', 'hidden', 'withdrawn'),
      ...publicIdentity(each, unnamed),
      fighterId: null,
      side: each.side && publicSide(each.side, unnamed),
    }));
  const seen = { contestants, orders: entry.orders && pick(entry.orders, 'fightId') };
  return {
    ...publicResult(entry),
    ...pick(entry, 'kind', 'skill', 'testKind'),
    ...seen,
    outcome: contestOutcome(seen),
  };
}
