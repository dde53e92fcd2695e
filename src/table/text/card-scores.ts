import { FOUR_SCORES, handByEdge, uses } from '../cards/model/extras';
import { type CardSheet, scoreOf, suggestMapping } from '../cards/model/sheet';
import { type Art, spellPoints } from '../cards/model/spell';
import { capitalised } from '../log/phrases';
import { byId } from '../model/ids';
import { LIMITS } from '../model/limits';
import type { Table } from '../table';
import type { View } from '../view';
import { type GivenCounter, healthCounter } from './counters';
import { agreed, ofKind, ofStat, type Placed, type Reading, refuseAt, within } from './draft';
import { isDie } from './terms';
import type { Vocabulary } from './vocabulary';
import { keyOf, STATS } from './words';

export type CardTableLike = Extract<Table | View, { game: 'cards' }>;

interface GivenScore {
  id: string;
  name: string;
  value: number;
  code: string;
  points: number | undefined;
  skills: string[];
  fact: Placed;
}

const ART_OF: Partial<Record<string, Art>> = {
  intellect: 'sorcery',
  reason: 'sorcery',
  essence: 'mysticism',
  spirit: 'mysticism',
};

export function givenScores({ attribute }: Vocabulary, reading: Reading): GivenScore[] {
  const all = reading.rows(ofKind('score'), (fact, hints) => {
    if (isDie(fact.value)) refuseAt(fact, 'is a die, and this table plays the card game');
    const id = attribute(fact.name);
    const { 1: digits, 2: letter = '' } = /^([+-]?\d+)([a-z]?)$/.exec(fact.value) ?? [];
    if (id === undefined || digits === undefined) return null;
    const code = letter || (hints.take((hint) => /^[a-z]$/i.exec(hint)?.[0]) ?? '');
    const value = within(fact, Number(digits), 0, LIMITS.cardAttribute);
    const points = ART_OF[id] && hints.number('');
    const skills = hints.all((hint) => (/^\p{Lu}\D+$/u.test(hint) ? hint : undefined));
    return { id, name: capitalised(id), value, code: code.toUpperCase(), points, skills, fact };
  });
  const firsts = all.filter((score) => byId(all, score.id) === score);
  for (const { id } of firsts)
    agreed(all.filter((each) => each.id === id).map(({ fact, value, code }) => ({ fact, value: `${value}${code}` })));
  return firsts;
}

/** A score for each of the table's attributes, and the spell points and skills that came in brackets. */
export function cardScores(
  words: Vocabulary,
  table: CardTableLike,
  starter: CardSheet,
  reading: Reading,
): { attributes: CardSheet['attributes']; points: GivenCounter[]; skills: string[] } {
  const given = givenScores(words, reading);
  const foreign = given.filter(({ id }) => !byId(table.attributes, id));
  const mapping = suggestMapping(foreign.length > 0 ? given : [], table.attributes);
  const sources = table.attributes.map(({ id }) => byId(given, id) ?? byId(given, byId(mapping, id)?.from));
  const attributes = table.attributes.map(({ id, name }, at) => {
    const { value, code } = sources[at] ?? { value: scoreOf(starter, id), code: '' };
    return { id, name, value, code };
  });
  const mapped = attributes.flatMap(({ id, name }, at) => {
    const source = sources[at];
    const usual = table.deck === 'fantasy' && FOUR_SCORES.some((four) => four.name === source?.name);
    return source && source.id !== id && !usual ? `${name} from ${source.name}` : [];
  });
  const missing = attributes.filter((_, at) => !sources[at]).map(({ name, value }) => `${name} ${value}`);
  if (mapped.length > 0) reading.remarks.push(`This table takes ${mapped.join(', ')}.`);
  reading.filled.push(...missing);
  for (const score of given) if (!sources.includes(score)) reading.leave(score.fact);

  const points = given.flatMap(({ id, points: value, fact }) => {
    const art = ART_OF[id];
    if (!art || value === undefined) return [];
    const max = within(fact, value, 0, LIMITS.counter);
    return { ...spellPoints(art, 0), value: max, max, health: false, fact };
  });
  return { attributes, points, skills: given.flatMap(({ skills }) => skills) };
}

/** Edge and hand size, with the health that may follow in brackets: `Hand size 4 (25)`. */
export function edgeAndHand(
  table: CardTableLike,
  starter: CardSheet,
  reading: Reading,
): Pick<CardSheet, 'edge' | 'handSize'> & { health: GivenCounter[] } {
  const health: GivenCounter[] = [];
  const given = reading.rows(ofStat('edge', 'hand', 'edgeAndHand', 'handAndHealth'), (fact, hints) => {
    const stat = STATS.get(keyOf(fact.name));
    const numbers = fact.value.split('/').map(Number);
    if (numbers.some(Number.isNaN) || numbers.length !== (stat?.includes('And') ? 2 : 1)) return null;
    const typed = stat === 'handAndHealth' ? numbers.pop() : stat === 'edge' ? undefined : hints.number('');
    if (typed !== undefined) health.push(healthCounter(fact, typed));
    return {
      fact,
      edge: stat?.startsWith('edge') ? numbers[0] : undefined,
      hand: stat === 'edge' ? undefined : numbers.at(-1),
    };
  });
  const one = (key: 'edge' | 'hand', min: number, max: number): number | undefined =>
    agreed(
      given.flatMap(({ fact, [key]: value }) =>
        value === undefined ? [] : { fact, value: within(fact, value, min, max) },
      ),
    );
  const edge = one('edge', 0, LIMITS.edge);
  if (edge === undefined && table.deck === 'superhero') reading.filled.push(`Edge ${starter.edge}`);
  const usualHand = edge !== undefined && uses(table, 'handByEdge') ? handByEdge(edge) : starter.handSize;
  return { edge: edge ?? starter.edge, handSize: one('hand', 1, LIMITS.handSize) ?? usualHand, health };
}
