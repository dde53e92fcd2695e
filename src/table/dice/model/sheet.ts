import * as v from 'valibot';
import { SIDES } from '../../../rules/dice/die';
import { countedHealth, fullHealth, type Health } from '../../model/health';
import { LIMITS } from '../../model/limits';
import { Id, listOf, rowsOf, whole, wholeRule } from '../../model/primitives';
import { CommonSheet, commonStarterSheet, DamageBonus, Row, TEMPLATE_FIELDS } from '../../model/sheet';

export const SidesSchema = v.picklist(SIDES);

export const MODIFIER_SOURCES = ['race', 'advantage', 'specialty', 'weapon', 'armour'] as const;
export const MODIFIER_KINDS = ['inherent', 'static', 'soft'] as const;

export const AMOUNTS = {
  inherent: { min: -LIMITS.pool, max: LIMITS.pool },
  static: { min: 1, max: LIMITS.pool },
  soft: { min: -LIMITS.soft, max: LIMITS.soft },
} as const;

const Modifier = v.pipe(
  v.object({
    ...Row.entries,
    source: v.picklist(MODIFIER_SOURCES),
    kind: v.picklist(MODIFIER_KINDS),
    amount: whole(-LIMITS.pool, LIMITS.pool),
    /** Used by a static modifier. */
    die: SidesSchema,
    /** Null for all skills. */
    skillIds: v.nullable(listOf(Id)),
    always: v.boolean(),
    /** Used by a weapon. */
    damage: DamageBonus,
  }),
  v.forward(
    v.check(
      ({ kind, amount }) => amount >= AMOUNTS[kind].min && amount <= AMOUNTS[kind].max,
      ({ input: { kind } }) => wholeRule(AMOUNTS[kind].min, AMOUNTS[kind].max),
    ),
    ['amount'],
  ),
);
export type Modifier = v.InferOutput<typeof Modifier>;

const Skill = v.object({
  ...Row.entries,
  rank: whole(1, LIMITS.pool),
  attributeId: v.nullable(Id),
  defense: v.boolean(),
});

export const DiceSheet = v.object({
  game: v.literal('dice'),
  ...CommonSheet.entries,
  attributes: rowsOf(v.object({ ...Row.entries, die: SidesSchema })),
  skills: rowsOf(Skill),
  modifiers: rowsOf(Modifier),
});
export type DiceSheet = v.InferOutput<typeof DiceSheet>;

/** Null for the standard one. */
export const DiceTemplate = v.nullable(v.pick(DiceSheet, TEMPLATE_FIELDS));

export const USUAL_HEALTH = 10;

export function startingHealth(sheet: DiceSheet): Health {
  return countedHealth(sheet) ?? fullHealth(USUAL_HEALTH);
}

export function starterDiceSheet(id: string, name: string): DiceSheet {
  const base = commonStarterSheet(id, name);
  return {
    game: 'dice',
    ...base,
    counters: [{ id: 'health', name: 'Health', ...fullHealth(USUAL_HEALTH) }, ...base.counters],
    healthId: 'health',
    attributes: ['Might', 'Agility', 'Wits', 'Presence'].map((each) => ({
      id: each.toLowerCase(),
      name: each,
      die: 6,
    })),
    skills: [
      { id: 'fighting', name: 'Fighting', rank: 2, attributeId: 'might', defense: false },
      { id: 'dodge', name: 'Dodge', rank: 2, attributeId: 'agility', defense: true },
      { id: 'notice', name: 'Notice', rank: 2, attributeId: 'wits', defense: false },
      { id: 'persuasion', name: 'Persuasion', rank: 2, attributeId: 'presence', defense: false },
    ],
    modifiers: [],
  };
}
