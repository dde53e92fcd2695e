import type { Sides } from '../../rules/dice/die';
import type { DiceSheet } from '../dice/model/sheet';
import { byId } from '../model/ids';
import { LIMITS } from '../model/limits';
import { refuseLocally } from '../model/refusal';
import { countersOf } from './counters';
import { modifierOf, sidesIn } from './dice-modifiers';
import { agreed, ofKind, type Placed, type Reading, refuseAt, withIds, within } from './draft';
import { inQuotes, unquoted } from './mask';
import { isDie } from './terms';
import type { Vocabulary } from './vocabulary';
import { keyOf, rowMeant, rowNamed, SCORES, SOUNDS_DEFENSE } from './words';

/** Outside a Skills list, a larger number is more likely an age or a price than a rank. */
const LIKELY_RANK = 12;

function attributesOf(words: Vocabulary, starter: DiceSheet, reading: Reading): DiceSheet['attributes'] {
  const listed = reading.lists('attributes');
  const all = reading.rows(ofKind('score'), (fact) => {
    const digits = /^(?:1?d|-)?(\d+)$/.exec(fact.value)?.[1];
    if (digits === undefined) return null;
    const exact = inQuotes(fact.name);
    const usual = exact === null ? byId(starter.attributes, words.attribute(fact.name)) : undefined;
    return { fact, usual, name: usual?.name ?? exact ?? fact.name, die: sidesIn(fact, digits) };
  });
  const asValue = ({ fact, die }: (typeof all)[number]): { fact: Placed; value: Sides } => ({ fact, value: die });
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
  if (missing.length > 0)
    reading.remarks.push(
      `Not given, so as for a new character: ${missing.map(({ name, die }) => `${name} d${die}`).join(', ')}.`,
    );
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
  if (first && scores.filter(ofKind('loose')).length > 1 && !reading.facts.some(({ value }) => isDie(value)))
    refuseAt(first, 'looks like a score of the card game. This table plays dice, so write a die, as in Might d8');
}

/** `fill` adds the starter's skills to those that were given. */
export function readDiceSheet(words: Vocabulary, starter: DiceSheet, reading: Reading, fill: boolean): DiceSheet {
  requireDice(reading);
  const attributes = attributesOf(words, starter, reading);
  const inherited = (id: string | null | undefined): string | null => byId(attributes, id)?.id ?? null;
  const given = reading.rows(ofKind('skills', 'loose'), (fact, hints) => {
    const rank = fact.value
      ? /^\d+$/.test(fact.value) || fact.hyphened
        ? Math.abs(Number(fact.value))
        : NaN
      : hints.number('rank|');
    const unlikely = fact.kind === 'loose' && (!rank || rank > LIKELY_RANK || fact.name.split(' ').length > 3);
    if (Number.isNaN(rank) || fact.on || unlikely) return null;
    const name = unquoted(fact.name);
    const usual = hints.left.length === 0 ? rowNamed(starter.skills, fact.name) : undefined;
    const said = hints.word('defense', 'noDefense');
    const none = hints.word('none');
    const attributeId = hints.take((hint) => rowMeant(attributes, hint, 2))?.id ?? inherited(usual?.attributeId);
    if (rank === undefined) reading.remarks.push(`${name} was given no rank, so it has 1.`);
    if (!attributeId && !none && attributes[0])
      reading.remarks.push(`${name} is a skill with no attribute given, so it uses ${attributes[0].name}.`);
    const defense = said ? said === 'defense' : (usual?.defense ?? SOUNDS_DEFENSE.test(name));
    return { name, rank: within(fact, rank ?? 1, 1, LIMITS.pool), attributeId, defense };
  });
  const none = given.length === 0 && !reading.lists('skills');
  if (none) reading.remarks.push('No skills were given, so they are a new character’s.');
  const usual = starter.skills
    .filter(({ name }) => (fill || none) && !rowNamed(given, name))
    .map((skill) => ({ ...skill, attributeId: inherited(skill.attributeId) }));
  const skills = [...withIds('skill', given, usual), ...usual];
  const modifiers = reading.rows(ofKind('modifiers', 'weapons', 'armour', 'loose', 'skills'), (fact, hints) =>
    modifierOf(reading, skills, fact, hints),
  );
  return { ...starter, ...countersOf(reading, starter), attributes, skills, modifiers: withIds('modifier', modifiers) };
}
