import * as v from 'valibot';
import { TEST_KINDS, type TestKind } from '../../../rules/dice/die';
import { buildPool, type DiceTest } from '../../../rules/dice/pool';
import { byId } from '../../model/ids';
import { LIMITS } from '../../model/limits';
import { Id, listOf, Name, whole } from '../../model/primitives';
import type { Refusal } from '../../model/refusal';
import { type DiceSheet, type Modifier, SidesSchema } from './sheet';

export const Kind = v.picklist(TEST_KINDS);
export const Dice = listOf(SidesSchema, LIMITS.pool);

/** What a player picks for one test. The numbers are one-off modifiers. */
export const Choice = v.object({
  skillId: Id,
  /** Null for the skill's usual attribute. */
  attributeId: v.nullable(Id),
  toggles: listOf(Id),
  inherent: whole(-LIMITS.pool, LIMITS.pool),
  soft: whole(-LIMITS.soft, LIMITS.soft),
  staticDice: Dice,
  kind: Kind,
});
export type Choice = v.InferOutput<typeof Choice>;

/** The most that any legal pool's modifiers can come to before they cancel. */
const NET = LIMITS.pool + LIMITS.soft * (LIMITS.rows + LIMITS.conditions + 2);

/** A test that is ready to roll, with the names that the log shows. */
export const Setup = v.object({
  characterId: v.nullable(Id),
  /** Empty for an opponent with no sheet. */
  name: Name,
  npc: v.boolean(),
  skill: Name,
  attribute: Name,
  overruled: v.nullable(Name),
  modifiers: listOf(Name, LIMITS.rows + LIMITS.conditions + 1),
  /** The part of `test` that came from no sheet. */
  oneOff: v.nullable(v.pick(Choice, ['inherent', 'soft', 'staticDice'])),
  defense: v.boolean(),
  test: v.pipe(
    v.object({
      kind: Kind,
      die: SidesSchema,
      rank: whole(1, LIMITS.pool),
      inherent: whole(-NET, LIMITS.pool),
      soft: whole(-NET, NET),
      staticDice: Dice,
      chainRaises: v.boolean(),
    }),
    v.check((test) => limitPassed(test) === null, 'is past the limits of a pool'),
  ),
});
export type Setup = v.InferOutput<typeof Setup>;

export function limitPassed(test: DiceTest): Refusal | null {
  const { dice, soft } = buildPool(test);
  if (dice.length > LIMITS.pool) return { kind: 'poolTooLarge', size: dice.length };
  return Math.abs(soft) > LIMITS.soft ? { kind: 'softTooLarge', soft } : null;
}

export function plainChoice(skillId: string, kind: TestKind = 'standard'): Choice {
  return { skillId, attributeId: null, toggles: [], inherent: 0, soft: 0, staticDice: [], kind };
}

/** What a contest or a call gives whoever lacks its skill: one die of an attribute. */
export const NO_SKILL: DiceSheet['skills'][number] = {
  id: '-no-skill-',
  name: 'No skill',
  rank: 1,
  attributeId: null,
  defense: false,
};

export function skillOf(sheet: DiceSheet, skillId: string | null | undefined): DiceSheet['skills'][number] | undefined {
  return skillId === NO_SKILL.id ? NO_SKILL : byId(sheet.skills, skillId);
}

export function modifiersFor(sheet: DiceSheet, skillId: string): Modifier[] {
  return sheet.modifiers.filter(({ skillIds }) => skillIds?.includes(skillId) ?? true);
}

/** The attribute that a skill names, or else the sheet's first. */
export function usualAttribute(
  attributes: DiceSheet['attributes'],
  skill: DiceSheet['skills'][number] | undefined,
): DiceSheet['attributes'][number] | undefined {
  return byId(attributes, skill?.attributeId) ?? attributes[0];
}

export function attributeFor(sheet: DiceSheet, choice: Choice): DiceSheet['attributes'][number] | undefined {
  return (
    byId(sheet.attributes, choice.attributeId) ?? usualAttribute(sheet.attributes, byId(sheet.skills, choice.skillId))
  );
}
