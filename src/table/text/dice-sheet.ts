import type { Sides } from '../../rules/dice/die';
import type { DiceSheet } from '../dice/model/sheet';
import { byId } from '../model/ids';
import { LIMITS } from '../model/limits';
import { refuseLocally } from '../model/refusal';
import { countersOf } from './counters';
import { givenModifiers, sidesIn } from './dice-modifiers';
import { agreed, ofKind, type Placed, type Reading, refuseAt, withIds, within } from './draft';
import { inQuotes, unquoted } from './mask';
import { isDie } from './terms';
import type { Vocabulary } from './vocabulary';
import { couldBeRow, keyOf, LIKELY_RANK, rowMeant, rowNamed, SCORES, SOUNDS_DEFENSE } from './words';

interface GivenDie {
  fact: Placed;
  /** The starter's attribute that it names. */
  usual: DiceSheet['attributes'][number] | undefined;
  name: string;
  die: Sides;
}

export function givenDice(words: Vocabulary, starter: DiceSheet, reading: Reading): GivenDie[] {
  return reading.rows(ofKind('score'), (fact) => {
    const digits = /^(?:1?d|-)?(\d+)$/.exec(fact.value)?.[1];
    if (digits === undefined) return null;
    const exact = inQuotes(fact.name);
    const usual = exact === null ? byId(starter.attributes, words.attribute(fact.name)) : undefined;
    return { fact, usual, name: usual?.name ?? exact ?? fact.name, die: sidesIn(fact, digits) };
  });
}

function attributesOf(words: Vocabulary, starter: DiceSheet, reading: Reading): DiceSheet['attributes'] {
  const listed = reading.lists('attributes');
  const all = givenDice(words, starter, reading);
  const asValue = ({ fact, die }: GivenDie): { fact: Placed; value: Sides } => ({ fact, value: die });
  const forAll = agreed(all.filter(({ fact }) => fact.name === '').map(asValue));
  const named = all.filter(({ fact }) => fact.name !== '');
  if (named.length > LIMITS.rows) refuseLocally(`A sheet can hold at most ${LIMITS.rows} attributes.`);
  // Names in quotes may repeat, as they may on a sheet.
  const given = named.filter((each) => {
    const same = named.filter(({ name, fact }) => name === each.name && inQuotes(fact.name) === null);
    agreed(same.map(asValue));
    return same.indexOf(each) < 1;
  });
  const own = given.filter(({ usual }) => !usual).map(({ name }) => name);
  if (listed || own.length > 0) {
    if (!listed) reading.remarks.push(`Read as attributes: ${own.join(', ')}.`);
    if (listed || own.length > 1)
      return withIds(
        'attribute',
        given.map(({ usual, name, die }) => ({ ...usual, name, die })),
        starter.attributes,
      );
  }
  const attributes = starter.attributes.map((each) => ({
    ...each,
    die: given.find(({ usual }) => usual === each)?.die ?? forAll ?? each.die,
  }));
  const missing = forAll ? [] : attributes.filter(({ id }) => !given.some(({ usual }) => usual?.id === id));
  reading.filled.push(...missing.map(({ name, die }) => `${name} d${die}`));
  return [
    ...attributes,
    ...withIds(
      'attribute',
      given.filter(({ usual }) => !usual).map(({ name, die }) => ({ name, die })),
      starter.attributes,
    ),
  ];
}

function requireDice(reading: Reading): void {
  const scores = reading.facts.filter(
    ({ kind, name, value }) => kind !== 'skills' && SCORES.has(keyOf(name)) && /^\d+[a-z]?$/.test(value),
  );
  const [first] = scores;
  if (first && scores.filter(ofKind('unlabelled')).length > 1 && !reading.facts.some(({ value }) => isDie(value)))
    refuseAt(first, 'looks like a score of the card game. This table plays dice, so write a die, as in Might d8');
}

export function givenSkills(
  starter: DiceSheet,
  attributes: DiceSheet['attributes'],
  reading: Reading,
): Omit<DiceSheet['skills'][number], 'id'>[] {
  return reading.rows(ofKind('skills', 'unlabelled'), (fact, hints) => {
    const rank = fact.value
      ? /^\d+$/.test(fact.value) || fact.hyphened
        ? Math.abs(Number(fact.value))
        : NaN
      : hints.number('rank|');
    const unlikely = fact.kind === 'unlabelled' && (!rank || rank > LIKELY_RANK || !couldBeRow(fact.name));
    if (Number.isNaN(rank) || fact.on || unlikely) return null;
    const name = unquoted(fact.name);
    const usual = fact.hints.length === 0 ? rowNamed(starter.skills, fact.name) : undefined;
    const said = hints.word('defense', 'noDefense');
    const none = hints.word('none');
    const attributeId =
      (hints.take((hint) => rowMeant(attributes, hint, 2)) ?? byId(attributes, usual?.attributeId))?.id ?? null;
    if (rank === undefined) reading.remarks.push(`${name} was given no rank, so it has 1.`);
    if (!attributeId && !none && attributes[0])
      reading.remarks.push(`${name} is a skill with no attribute given, so it uses ${attributes[0].name}.`);
    const defense = said ? said === 'defense' : (usual?.defense ?? SOUNDS_DEFENSE.test(name));
    return { name, rank: within(fact, rank ?? 1, 1, LIMITS.pool), attributeId, defense };
  });
}

/** Without a Skills list, the starter's skills join those that were given. With `columns`, only if none were. */
export function readDiceSheet(words: Vocabulary, starter: DiceSheet, reading: Reading, columns: boolean): DiceSheet {
  requireDice(reading);
  const attributes = attributesOf(words, starter, reading);
  const counters = countersOf(reading, starter);
  const given = givenSkills(starter, attributes, reading);
  const complete = reading.lists('skills') || (columns && given.length > 0);
  const usual = starter.skills
    .filter(({ name }) => !complete && !rowNamed(given, name))
    .map((skill) => ({ ...skill, attributeId: byId(attributes, skill.attributeId)?.id ?? null }));
  reading.filled.push(...usual.map(({ name, rank }) => `${name} ${rank}`));
  const skills = [...withIds('skill', given, usual), ...usual];
  return {
    ...starter,
    ...counters,
    attributes,
    skills,
    modifiers: withIds('modifier', givenModifiers(reading, skills)),
  };
}
