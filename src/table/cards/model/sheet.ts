import * as v from 'valibot';
import { byId } from '../../model/ids';
import { clamp, LIMITS } from '../../model/limits';
import { Id, rowsOf, whole } from '../../model/primitives';
import { CommonSheet, commonStarterSheet, DamageBonus, Row, TEMPLATE_FIELDS } from '../../model/sheet';
import { ART_ATTRIBUTES, ARTS, Spell, spellPoints } from './spell';

export const Score = whole(0, LIMITS.cardAttribute);
export const HandSize = whole(1, LIMITS.handSize);

const Weapon = v.object({ ...Row.entries, damage: DamageBonus, ranged: v.boolean(), skillId: v.nullable(Id) });
export type Weapon = v.InferOutput<typeof Weapon>;

/** A letter after a score, which changes no total. */
const Code = v.pipe(v.string(), v.regex(/^[A-Z]?$/, 'must be one letter, or nothing'));

export const POWER_USES = ['action', 'close', 'ranged', 'armour'] as const;

const Power = v.object({
  ...Row.entries,
  intensity: Score,
  /** The attribute whose suit is its trump. */
  trumpId: v.nullable(Id),
  /** Any power can be played. It may also be a close or a ranged attack, or armour. */
  use: v.picklist(POWER_USES),
});
export type Power = v.InferOutput<typeof Power>;

export const CardSheet = v.object({
  game: v.literal('cards'),
  ...CommonSheet.entries,
  /** By the ids of a table's attributes. Values that match none are kept, under the name that they last had. */
  attributes: rowsOf(v.object({ ...Row.entries, value: Score, code: Code })),
  handSize: HandSize,
  edge: whole(0, LIMITS.edge),
  skills: rowsOf(Row),
  powers: rowsOf(Power),
  spells: rowsOf(v.object({ ...Row.entries, ...Spell.entries })),
  weapons: rowsOf(Weapon),
  /** Shields too. It is written with either sign, and always protects. */
  armour: rowsOf(v.object({ ...Row.entries, protection: DamageBonus })),
});
export type CardSheet = v.InferOutput<typeof CardSheet>;

/** Null for the standard one. */
export const CardTemplate = v.nullable(v.pick(CardSheet, TEMPLATE_FIELDS));

interface Named {
  id: string;
  name: string;
}

/** For each attribute, the one whose value it takes: on a sheet that lacks it, or with `replace` on every sheet. */
export const Mapping = rowsOf(v.object({ id: Id, from: v.nullable(Id), replace: v.optional(v.boolean()) }));
export type Mapping = v.InferOutput<typeof Mapping>;

export const ORDINARY_SCORE = 5;

export function scoreOf(sheet: CardSheet, attributeId: string | null | undefined): number {
  return byId(sheet.attributes, attributeId)?.value ?? ORDINARY_SCORE;
}

/** Gives the sheet a value for each of the table's attributes, under the table's name for it. */
export function fitSheet(sheet: CardSheet, attributes: readonly Named[], mapping: Mapping = []): CardSheet {
  const fitted = attributes.map(({ id, name }) => {
    const source = byId(mapping, id);
    const from = byId(sheet.attributes, id) && !source?.replace ? id : source?.from;
    return { value: ORDINARY_SCORE, code: '', ...byId(sheet.attributes, from), id, name };
  });
  return { ...sheet, attributes: [...fitted, ...sheet.attributes.filter(({ id }) => !byId(attributes, id))] };
}

/** Attributes of different decks that measure much the same thing. */
const KINDRED = [
  ['physique', 'strength', 'endurance'],
  ['coordination', 'agility', 'dexterity'],
  ['intellect', 'reason', 'perception'],
  ['essence', 'willpower', 'spirit', 'presence'],
];

export function suggestMapping(from: readonly Named[], to: readonly Named[]): Mapping {
  return to.map(({ id }) => {
    const likeliest = [id, ...(KINDRED.find((ids) => ids.includes(id)) ?? [])];
    return { id, from: likeliest.find((each) => byId(from, each)) ?? null };
  });
}

export function starterCardSheet(id: string, name: string, attributes: readonly Named[]): CardSheet {
  const skills = [{ id: 'athletics', name: 'Athletics' }];
  return fitSheet(
    {
      game: 'cards',
      ...commonStarterSheet(id, name),
      attributes: [],
      handSize: 5,
      edge: 0,
      skills,
      powers: [],
      spells: [],
      weapons: [],
      armour: [],
    },
    attributes,
  );
}

/** The attribute with this id or, in another deck, the one most like it. */
export function kindredIn<A extends Named>(attributes: readonly A[], id: string | null): A | undefined {
  return (
    byId(attributes, id) ??
    attributes.find((each) => KINDRED.some((ids) => ids.includes(each.id) && ids.includes(id ?? '')))
  );
}

/** Keeps each art's maximum at the square of its attribute. What has been spent stays spent. */
export function fitSpellPoints(sheet: CardSheet): CardSheet {
  const counters = sheet.counters.map((counter) => {
    const art = ARTS.find((each) => each === counter.id);
    const { max } = art ? spellPoints(art, scoreOf(sheet, ART_ATTRIBUTES[art])) : counter;
    return max === counter.max ? counter : { ...counter, max, value: clamp(counter.value + max - counter.max, 0, max) };
  });
  return { ...sheet, counters };
}
