import { expect, test } from 'vitest';
import { stepsOf, struckName } from '../../../src/table/journal/entry-details';
import { sentenceOf, wordsOf } from '../../../src/table/journal/entry-text';
import { matcher } from '../../../src/table/journal/log-search';
import { draftRecap } from '../../../src/table/journal/recap';
import { isolated } from '../../../src/table/log/phrases';
import { isResult } from '../../../src/table/model/entry';
import { glanceOf } from '../../../src/ui/log/glance';
import { fighting } from '../fight';
import { edit, roll, sit } from '../sit';
import { wander } from '../wander';

const MARKS = /[\u2068\u2069]/;
const USERS_FIELDS =
  /^(?:name|skill|attribute|overruled|weapon|attacker|against|basis|cause|title|text|words|narration|modifiers|heroes|foes|regained)$/;

/** The same facts, with Hebrew wherever a user chose the words. */
function inHebrew(value, key = '') {
  if (Array.isArray(value)) return value.map((each) => inHebrew(each, key));
  if (value && typeof value === 'object')
    return Object.fromEntries(Object.entries(value).map(([field, each]) => [field, inHebrew(each, field)]));
  return typeof value === 'string' && value && USERS_FIELDS.test(key) ? 'שלום' : value;
}

function linesOf(entry) {
  const struck = isResult(entry) ? struckName(entry, 'whole') : '';
  const words = entry.kind === 'recap' ? [] : wordsOf(entry);
  return [sentenceOf(entry), struck, ...words, ...stepsOf(entry), ...Object.values(glanceOf(entry))];
}

test.each(['dice', 'cards'])('the log of a game with %s isolates all Hebrew, and nothing else', (game) => {
  const entries = [2, 4, 6, 8].flatMap((seed) => wander(game, seed, 300).records.entries);
  expect(entries.some(({ attack }) => attack)).toBe(true);
  expect(entries.flatMap(linesOf).filter((line) => MARKS.test(line))).toEqual([]);
  const lines = entries.flatMap((entry) => linesOf(inHebrew(entry)));
  expect(lines.filter((line) => /(?<!\u2068)שלום|שלום(?!\u2069)/.test(line))).toEqual([]);
});

test('each line of a text is isolated by itself, since a line break ends an isolate', () => {
  expect(isolated('שרה\nدانة')).toBe('\u2068שרה\u2069\n\u2068دانة\u2069');
});

test('the marks reach neither the records, nor a recap, nor a search', () => {
  const at = sit('dice').send(edit('wren', 'name', 'שרה'));
  const rolled = at.send(roll('wren', at.sheet('wren').skills[0].id)).last;
  fighting(at).send({ type: 'endFight', fightId: 'fight' });
  expect(JSON.stringify(at.records)).not.toMatch(MARKS);
  expect(draftRecap(at.records.entries)).toContain('night: שרה’s');
  expect(matcher({ text: 'שרה:', characterId: null, filter: 'all' })(rolled)).toBe(true);
});
