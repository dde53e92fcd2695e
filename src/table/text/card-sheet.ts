import { uses } from '../cards/model/extras';
import { type CardSheet, fitSpellPoints, kindredIn, type Power, POWER_USES } from '../cards/model/sheet';
import { ARTS, LEAST_SPELL, SPELL_PARTS } from '../cards/model/spell';
import { LIMITS } from '../model/limits';
import { cardScores, type CardTableLike, edgeAndHand } from './card-scores';
import { countersOf } from './counters';
import { numberIn, ofKind, ofStat, type Placed, type Reading, withIds, within } from './draft';
import type { Hints } from './hints';
import { unquoted } from './mask';
import type { Vocabulary } from './vocabulary';
import { HINTS, keyOf, rowMeant, rowNamed, SOUNDS_ARMOUR, SOUNDS_RANGED } from './words';

type Row<L extends 'powers' | 'spells' | 'weapons' | 'armour'> = Omit<CardSheet[L][number], 'id'>;

export const usualUse = (name: string): Power['use'] => (/armou?r/i.test(name) ? 'armour' : 'action');

function powerOf(
  words: Vocabulary,
  { attributes }: CardTableLike,
  reading: Reading,
  fact: Placed,
  hints: Hints,
): Row<'powers'> | null {
  const intensity = numberIn(fact, 0, LIMITS.cardAttribute);
  if (intensity === null) return null;
  const name = unquoted(fact.name);
  const use = hints.word(...POWER_USES) ?? usualUse(name);
  const none = hints.word('none');
  const trump = hints.take((hint) => {
    const word = hint.replace(/^trump:? | trump$/i, '');
    const bySuit = attributes.find(({ suit }) => suit === keyOf(word));
    return kindredIn(attributes, words.attribute(word) ?? null) ?? bySuit ?? rowMeant(attributes, word, 1);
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

/** `fill` gives the starter's rows to a list that has none. */
export function readCardSheet(
  words: Vocabulary,
  table: CardTableLike,
  starter: CardSheet,
  reading: Reading,
  fill: boolean,
): CardSheet {
  const { attributes, points } = cardScores(words, table, starter, reading);
  const { health, ...hand } = edgeAndHand(table, starter, reading);
  const given = withIds(
    'skill',
    reading.rows(ofKind('skills'), ({ name, value }) => (value ? null : { name: unquoted(name) })),
    starter.skills,
  );
  const skills = fill ? [...given, ...starter.skills.filter(({ name }) => !rowNamed(given, name))] : given;
  const weapons = reading.rows(
    (fact) => fact.kind === 'weapons' || ofStat('damage')(fact),
    (fact, hints): Row<'weapons'> | null => {
      const reach = hints.word('close', 'ranged');
      const arm = armOf(reading, fact, hints, 'Attack');
      const skillId = hints.take((hint) => rowNamed(skills, hint))?.id ?? null;
      return (
        arm && {
          name: arm.name,
          damage: arm.bonus,
          ranged: reach ? reach === 'ranged' : SOUNDS_RANGED.test(arm.name),
          skillId,
        }
      );
    },
  );
  const armour = reading.rows(
    (fact) => fact.kind === 'armour' || ofStat('defence')(fact),
    (fact, hints): Row<'armour'> | null => {
      const arm = armOf(reading, fact, hints, 'Armour');
      return arm && { name: arm.name, protection: arm.bonus };
    },
  );
  const sheet = {
    ...starter,
    ...hand,
    ...countersOf(reading, starter, [...health, ...points]),
    attributes,
    skills,
    powers: withIds(
      'power',
      reading.rows(ofKind('powers'), (fact, hints) => powerOf(words, table, reading, fact, hints)),
    ),
    spells: withIds(
      'spell',
      reading.rows(ofKind('spells'), (fact, hints) => spellOf(reading, fact, hints)),
    ),
    weapons: withIds('weapon', weapons),
    armour: withIds('armour', armour),
  };
  if (!uses(table, 'spells')) return sheet;
  const fitted = fitSpellPoints(sheet);
  for (const [at, { name, max }] of fitted.counters.entries()) {
    const written = sheet.counters[at]?.max ?? max;
    if (written !== max) reading.remarks.push(`${name} are the score squared here: ${max}, not ${written}.`);
  }
  return fitted;
}
