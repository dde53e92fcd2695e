import { uses } from '../cards/model/extras';
import { type CardSheet, fitSpellPoints, kindredIn, type Power, POWER_USES } from '../cards/model/sheet';
import { ARTS, LEAST_SPELL, SPELL_PARTS } from '../cards/model/spell';
import { LIMITS } from '../model/limits';
import { cardScores, type CardTableLike, edgeAndHand } from './card-scores';
import { countersOf } from './counters';
import { numberIn, ofKind, ofStat, type Placed, type Reading, withIds, within } from './draft';
import type { Kind } from './facts';
import type { Hints } from './hints';
import { unquoted } from './mask';
import { isSigned } from './runs';
import { figureOf } from './terms';
import type { Vocabulary } from './vocabulary';
import { couldBeRow, HINTS, keyOf, rowMeant, rowNamed, SOUNDS_ARMOUR, SOUNDS_RANGED } from './words';

type Row<L extends 'powers' | 'spells' | 'weapons' | 'armour'> = Omit<CardSheet[L][number], 'id'>;

export const usualUse = (name: string): Power['use'] =>
  /armou?r/i.test(name) && SOUNDS_ARMOUR.test(name) ? 'armour' : 'action';

/** Outside a Powers list, a larger number is more likely a length or a price than an intensity. */
const LIKELY_INTENSITY = 30;

/** The list that a fact belongs in. Equipment, and a row under no label, is told by its number and its name. */
function listFor(fact: Placed): Kind {
  if (ofStat('damage', 'defence')(fact)) return ofStat('damage')(fact) ? 'weapons' : 'armour';
  if (!ofKind('unlabelled', 'gear')(fact)) return fact.kind;
  const { kind, name, hints, tail } = fact;
  const value = figureOf(fact);
  if (isSigned({ ...fact, value }) && name.split(' ').length <= 5)
    return value.startsWith('-') || SOUNDS_ARMOUR.test(name) ? 'armour' : 'weapons';
  // `Torches 3` and `3 torches` are counts, and `Rope 20 ft` is a length.
  const isPlural = name.endsWith('s') && tail.length === 0 && hints.every((hint) => hint === value);
  const isCount = kind === 'gear' && (isPlural || /^\d/.test(fact.text) || /^\p{Ll}{1,4}$/u.test(tail.join()));
  return /^\d+$/.test(value) && Number(value) <= LIKELY_INTENSITY && couldBeRow(name) && !isCount ? 'powers' : kind;
}
const inList =
  (list: Kind) =>
  (fact: Placed): boolean =>
    listFor(fact) === list;

function powerOf(
  words: Vocabulary,
  { attributes }: CardTableLike,
  reading: Reading,
  fact: Placed,
  hints: Hints,
): Row<'powers'> | null {
  const bracketed = fact.value ? undefined : hints.number('intensity|');
  const intensity = numberIn({ ...fact, value: String(bracketed ?? fact.value) }, 0, LIMITS.cardAttribute);
  if (intensity === null) return null;
  const name = unquoted(fact.name);
  const use = hints.word(...POWER_USES) ?? usualUse(name);
  const none = hints.word('none');
  if (fact.kind !== 'powers') reading.remarks.push(`${name} ${intensity} was read as a power.`);
  const trump = hints.take((hint) => {
    const word = hint.replace(/^trump(?: suit)?:? | trump$/i, '');
    const bySuit = attributes.find(({ suit }) => suit === keyOf(word));
    return (
      kindredIn(attributes, words.attribute(word) ?? null) ??
      bySuit ??
      rowMeant(attributes, word, fact.hints.includes(hint) ? 1 : 3)
    );
  });
  if (!trump && !none && use !== 'armour') reading.remarks.push(`${name} was given no trump suit.`);
  return { name, intensity, trumpId: trump?.id ?? null, use };
}

/** A spell needs its five parts, by name or in order: `Flame dart (sorcery, 1/2/1/1/3)`. */
function spellOf(reading: Reading, fact: Placed, hints: Hints): Row<'spells'> | null {
  const inOrder = hints.take((hint) =>
    /^\d(?:[ /+-]+\d){4}$/.test(hint) ? hint.match(/\d/g)?.map(Number) : undefined,
  );
  const parts = SPELL_PARTS.map((part, at) => inOrder?.[at] ?? hints.number(part) ?? hints.number(''));
  if (fact.value || parts.includes(undefined)) return null;
  const [name, art] = [unquoted(fact.name), hints.word(...ARTS)];
  if (!art) reading.remarks.push(`${name} was given no art, so it is sorcery.`);
  const rated = SPELL_PARTS.map((part, at): [string, number] => [part, within(fact, parts[at] ?? 0, 1, 5)]);
  return { name, art: art ?? 'sorcery', ...LEAST_SPELL, ...Object.fromEntries(rated) };
}

/** The name and bonus of `sword +4`, `sword (+4)` or `Dmg +4 (sword)`. */
function armOf(reading: Reading, fact: Placed, hints: Hints, unnamed: string): { name: string; bonus: number } | null {
  const bonus = fact.value ? numberIn(fact, -LIMITS.damage, LIMITS.damage) : hints.number('dmg|damage|def|');
  if (bonus === null) return null;
  const described = (): string | undefined =>
    hints.take((hint) => (HINTS.has(keyOf(hint)) && !SOUNDS_ARMOUR.test(hint) ? undefined : hint));
  const name = unquoted(fact.kind === 'stat' || !fact.name ? (described() ?? unnamed) : fact.name);
  if (bonus === undefined) reading.remarks.push(`${name} was given no number, so it has 0.`);
  return { name, bonus: within(fact, bonus ?? 0, -LIMITS.damage, LIMITS.damage) };
}

export function givenPowers(words: Vocabulary, table: CardTableLike, reading: Reading): Row<'powers'>[] {
  return reading.rows(inList('powers'), (fact, hints) => powerOf(words, table, reading, fact, hints));
}

export function givenWeapons(reading: Reading, skills: CardSheet['skills']): Row<'weapons'>[] {
  return reading.rows(inList('weapons'), (fact, hints) => {
    const skill = hints.take((hint) => (HINTS.has(keyOf(hint)) ? undefined : rowMeant(skills, hint, 3)));
    const reach = hints.word('close', 'ranged');
    const arm = armOf(reading, fact, hints, 'Attack');
    if (!arm) return null;
    const ranged = reach ? reach === 'ranged' : SOUNDS_RANGED.test(arm.name);
    return { name: arm.name, damage: arm.bonus, ranged, skillId: skill?.id ?? null };
  });
}

export function givenArmour(reading: Reading): Row<'armour'>[] {
  return reading.rows(inList('armour'), (fact, hints) => {
    const arm = armOf(reading, fact, hints, 'Armour');
    return arm && { name: arm.name, protection: arm.bonus };
  });
}

export function readCardSheet(
  words: Vocabulary,
  table: CardTableLike,
  starter: CardSheet,
  reading: Reading,
): CardSheet {
  const { attributes, points, skills: bracketed } = cardScores(words, table, starter, reading);
  const { health, ...hand } = edgeAndHand(table, starter, reading);
  const listed = reading.rows(ofKind('skills'), ({ name, value }) => (value ? null : { name: unquoted(name) }));
  const unlisted = [...new Set(bracketed)].filter((name) => !rowNamed(listed, name)).map((name) => ({ name }));
  const skills = withIds('skill', [...unlisted, ...listed]);
  const sheet = {
    ...starter,
    ...hand,
    ...countersOf(reading, starter, [...health, ...points]),
    attributes,
    skills,
    powers: withIds('power', givenPowers(words, table, reading)),
    spells: withIds(
      'spell',
      reading.rows(ofKind('spells'), (fact, hints) => spellOf(reading, fact, hints)),
    ),
    weapons: withIds('weapon', givenWeapons(reading, skills)),
    armour: withIds('armour', givenArmour(reading)),
  };
  if (!uses(table, 'spells')) return sheet;
  const fitted = fitSpellPoints(sheet);
  for (const [at, { name, max }] of fitted.counters.entries()) {
    const written = sheet.counters[at]?.max ?? max;
    if (written !== max) reading.remarks.push(`${name} are the score squared here: ${max}, not ${written}.`);
  }
  return fitted;
}
