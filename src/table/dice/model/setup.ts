import * as v from 'valibot';
import { sum } from '../../../rules/chance';
import { type Sides, TEST_KINDS, type TestKind } from '../../../rules/dice/die';
import { buildPool, OPENING_PENALTY } from '../../../rules/dice/pool';
import { type Affected, fighterFor, type Lineup } from '../../model/fight';
import { byId } from '../../model/ids';
import { LIMITS } from '../../model/limits';
import { nameOf } from '../../model/names';
import { Id, listOf, Name, whole } from '../../model/primitives';
import { refuse } from '../../model/refusal';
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
    v.check((test) => withinLimits(test) === null, 'is past the limits of a pool'),
  ),
});
export type Setup = v.InferOutput<typeof Setup>;

/** What a test takes from the table. */
export interface Circumstances {
  chainRaises: boolean;
  openings: readonly string[];
  roster: readonly { id: string; npc: boolean }[];
  fight: Lineup<Affected> | null;
}

function withinLimits(test: Parameters<typeof buildPool>[0]): string | null {
  const { dice, soft } = buildPool(test);
  if (dice.length > LIMITS.pool) return `A pool can hold at most ${LIMITS.pool} dice; this one has ${dice.length}.`;
  return Math.abs(soft) > LIMITS.soft
    ? `The net soft modifier must be within ±${LIMITS.soft}; this one is ${soft}.`
    : null;
}

function checked(setup: Setup): Setup {
  const fault = withinLimits(setup.test);
  return fault === null ? setup : refuse('invalid', fault);
}

export function plainChoice(skillId: string, kind: TestKind = 'standard'): Choice {
  return { skillId, attributeId: null, toggles: [], inherent: 0, soft: 0, staticDice: [], kind };
}

/** What a contest gives whoever lacks its skill: one die of an attribute. */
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

/** Steps 1 to 4 of a test. Refuses a pool past the limits. */
export function setUp(sheet: DiceSheet, choice: Choice, table: Circumstances, fighterId?: string): Setup {
  const skill =
    skillOf(sheet, choice.skillId) ?? refuse('missing', `That skill is no longer on the sheet of ${nameOf(sheet)}.`);
  const attribute = attributeFor(sheet, choice) ?? refuse('rule', `${nameOf(sheet)} needs an attribute to roll.`);
  const active = modifiersFor(sheet, skill.id).filter(({ id, always }) => always || choice.toggles.includes(id));
  const ofKind = (kind: Modifier['kind']): Modifier[] => active.filter((modifier) => modifier.kind === kind);
  const fighter = byId(table.fight?.fighters ?? [], fighterId) ?? fighterFor(table.fight, sheet.id);
  const conditions = fighter?.conditions.filter(({ modifier }) => modifier !== 0) ?? [];
  const net = (kind: Modifier['kind']): number =>
    sum(ofKind(kind).map(({ amount }) => amount)) +
    sum(conditions.map((each) => (each.kind === kind ? each.modifier : 0)));
  const { inherent, soft, staticDice } = choice;
  const exposed = skill.defense && table.openings.includes(fighter?.id ?? sheet.id);
  return checked({
    characterId: sheet.id,
    name: nameOf(fighter ?? sheet),
    npc: byId(table.roster, sheet.id)?.npc ?? false,
    skill: nameOf(skill),
    attribute: nameOf(attribute),
    overruled: null,
    modifiers: [...[...active, ...conditions].map(nameOf), ...(exposed ? ['Opening'] : [])],
    oneOff: inherent || soft || staticDice.length > 0 ? { inherent, soft, staticDice } : null,
    defense: skill.defense,
    test: {
      kind: choice.kind,
      die: attribute.die,
      rank: skill.rank,
      inherent: net('inherent') + choice.inherent,
      soft: net('soft') + choice.soft + (exposed ? OPENING_PENALTY : 0),
      staticDice: [
        ...ofKind('static').flatMap(({ amount, die }) => Array<Sides>(amount).fill(die)),
        ...choice.staticDice,
      ],
      chainRaises: table.chainRaises,
    },
  });
}

/** A pool that has no sheet behind it. */
export function setUpDice(name: string, dice: readonly Sides[], kind: TestKind, { chainRaises }: Circumstances): Setup {
  const die = dice[0] ?? refuse('invalid', 'A pool needs at least one die.');
  const staticDice = dice.filter((sides) => sides !== die);
  const test = { kind, die, rank: dice.length - staticDice.length, inherent: 0, soft: 0, staticDice, chainRaises };
  return checked({
    characterId: null,
    name,
    npc: true,
    skill: '',
    attribute: '',
    overruled: null,
    modifiers: [],
    oneOff: null,
    defense: false,
    test,
  });
}
