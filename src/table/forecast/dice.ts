import { testOdds } from '../../rules/dice/odds';
import type { DiceTest } from '../../rules/dice/pool';
import { type Ending, prospectOf } from '../../rules/prospect';
import type { Random } from '../../rules/random';
import { attacksOf, readyAttack } from '../dice/model/arms';
import type { DiceSheet } from '../dice/model/sheet';
import { attackEndings, planDefence, planTest } from '../dice/plans/test';
import { attempt } from '../model/refusal';
import type { Combat } from './battle';
import type { DiceFight } from './matchup';
import { faceOff, oncePerPair, type Stance } from './stance';

/** How finely a chance is drawn. */
const STEPS = 2 ** 30;
const NO_DEFENCE = Float64Array.of(1);

/** An attack's endings, to draw from. Each `below` is the running total of their chances, in steps. */
function drawable(endings: readonly Ending[]): { below: number; damage: number }[] {
  let total = 0;
  return endings
    .filter(({ chance }) => chance > 0)
    .map(({ chance, damage }) => ({ below: Math.round((total += chance) * STEPS), damage: damage ?? 0 }));
}

/** No die is rolled: the exact odds of each pairing's damage are worked out once, and then drawn from. */
export function diceCombat(situation: DiceFight, sheetOf: (stance: Stance) => DiceSheet, random: Random): Combat {
  const known = new Map<string, Float64Array>();
  function oddsOf(test: DiceTest): Float64Array {
    const key = JSON.stringify(test);
    const odds = known.get(key) ?? testOdds(test);
    known.set(key, odds);
    return odds;
  }

  const bestAttack = oncePerPair((attacker, target) => {
    const [fight, fighter, defender] = faceOff(situation.fight, attacker, target);
    const table = { ...situation, fight, openings: target.exposed ? [defender.id] : [] };
    const sheet = sheetOf(attacker);
    const guard = attempt(() => planDefence(table, sheetOf(target), defender, 'standard'));
    // The table refuses an attack whose defence is past the limits of a pool.
    if (guard && 'refusal' in guard) return [];
    const defence = guard ? oddsOf(guard.test) : NO_DEFENCE;
    const options = [...attacksOf(sheet), readyAttack(sheet, fighter)].map((attack) => {
      const draft = { skillId: attack?.skill.id, weaponId: attack?.weapon?.id ?? null, targetIds: [defender.id] };
      const plan = planTest(table, sheet, undefined, draft);
      const endings = plan.setup ? attackEndings(table, plan, { attack: oddsOf(plan.setup.test), defence }) : [];
      return { endings, mean: prospectOf(endings, 0).damage };
    });
    return drawable(options.reduce((best, each) => (each.mean > best.mean ? each : best)).endings);
  });

  return {
    attack(attacker, target) {
      const drawn = random(STEPS);
      for (const { below, damage } of bestAttack(attacker.stance, target.stance))
        if (drawn < below) return damage > 0 ? target.lose(damage) : undefined;
    },
    tend: (fighter, damages) => damages.forEach((damage) => fighter.lose(damage)),
    canHurt: (attacker, target) => bestAttack(attacker, target).some(({ damage }) => damage > 0),
  };
}
