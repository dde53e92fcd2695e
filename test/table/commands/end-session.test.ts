import { expect, test } from 'vitest';
import { spellPoints } from '../../../src/table/cards/model/spell';
import { eachCardInOnePlace } from '../../../src/table/cards/model/table';
import { draftRecap, withEarnings } from '../../../src/table/journal/recap';
import { published } from '../cards/published';
import { judge, edit, roll, sit, takeBack } from '../sit';

const end = (session, more) => ({
  type: 'endSession',
  session,
  recap: 'So it went.',
  experience: 3,
  awardedIds: [],
  rested: false,
  ...more,
});
const counters = (sheet) => Object.fromEntries(sheet.counters.map(({ name, value }) => [name, value]));

test('experience goes to those chosen, in a new counter if need be, once, and can be undone', () => {
  const at = sit('dice').send({ type: 'removeRow', characterId: 'bram', list: 'counters', rowId: 'experience' });
  const before = structuredClone(at.records.sheets);
  const ending = end(1, { awardedIds: ['bram', 'troll'] });
  expect(at.send(ending).ask(ending).message).toBe('That session has already ended.');
  expect(['wren', 'bram', 'troll'].map((id) => counters(at.sheet(id)).Experience)).toEqual([0, 3, undefined]);
  expect(at.undo()).toBeUndefined();
  expect([at.records.sheets, at.table.sessions, at.last.struck]).toEqual([before, [], true]);
});

test('a rest gives back health, wounds and spell points', () => {
  const dice = sit('dice').send(edit('wren', 'value', 2, 'counters', 'health'));
  expect(counters(dice.send(end(1)).sheet('wren')).Health).toBe(2);
  expect(counters(dice.send(end(2, { rested: true })).sheet('wren')).Health).toBe(10);

  const at = published('fantasy');
  at.add('isolde', 'counters', { ...spellPoints('sorcery', 7), value: 1 });
  at.send({ type: 'damage', characterId: 'isolde', damage: 99 });
  at.send({ type: 'takeWounds', actionId: 'ouch', characterId: 'isolde', cards: at.hand('isolde').cards });
  at.send(end(1, { rested: true }));
  expect(at.hand('isolde')).toMatchObject({ wounds: 0, cards: { length: 5 } });
  expect([counters(at.sheet('isolde'))['Sorcery points'], eachCardInOnePlace(at.table)]).toEqual([49, true]);
});

test('a rest leaves an NPC alone, though a fight has its sheet read', () => {
  const at = sit('dice').send(edit('troll', 'value', 2, 'counters', 'health'));
  const recruits = ['wren', 'troll'].map((id) => ({ id, count: 1, hidden: false }));
  at.send({ type: 'startFight', fightId: 'f', follow: false, realDice: false, recruits });
  at.send({ type: 'setFightOptions', newOrder: { skill: 'Notice', attribute: 'Wits' } });
  expect(counters(at.send(end(1, { rested: true })).sheet('troll')).Health).toBe(2);
});

test('the drafted recap tells scenes, narration, gifts, fights and remarkable rolls, and nothing secret or struck', () => {
  const at = sit('dice').send({ type: 'scene', text: 'At the bridge' });
  at.throwing(12, 12, 12, 12, 12, 12, 5, 5, 5).send(roll('troll', 'club', {}, { secret: true }));
  at.throwing(10, 10, 10, 10, 10, 10, 5, 5, 5).send(roll('bram', 'brawling')).send(takeBack(at.last.id));
  at.throwing(10, 10, 10, 5, 5, 1).send(roll('wren', 'notice'));
  at.throwing(1, 2, 3, 1).send(roll('bram', 'herblore'));
  at.send(judge(at.last.id, 1)).send({ type: 'narrate', entryId: at.last.id, text: 'The nettles sting.' });
  at.send({ type: 'give', fromId: null, toId: 'wren', gift: { kind: 'counter', name: 'Gold', amount: 5 } });
  at.send({
    type: 'startFight',
    fightId: 'f',
    follow: false,
    realDice: false,
    recruits: [
      { id: 'wren', count: 1, hidden: false },
      { id: 'troll', count: 1, hidden: false },
      { id: 'goblin', count: 1, hidden: true },
    ],
  });
  at.send({ type: 'endFight', fightId: 'f' });
  expect(draftRecap(at.records.entries).split('\n')).toEqual([
    'Scene: At the bridge',
    'Bram Hollis: The nettles sting.',
    'Wren Ashdown got 5 Gold.',
    'A fight with Bridge Troll.',
    'Best of the night: Wren Ashdown’s Notice, 5 successes.',
    'Luckiest: Wren Ashdown’s Notice, with 3 raises.',
    'Best forgotten: Bram Hollis’s Herblore, without one success.',
  ]);
});

test('a recap says who earned experience, and never outgrows its limit', () => {
  expect(withEarnings('Rain.', ['Ana', 'Bo'], 3)).toBe('Rain.\nAna and Bo earned 3 experience.');
  expect(withEarnings('x'.repeat(5000), ['Ana'], 3)).toHaveLength(5000);
  const at = sit('dice').send({ type: 'addPage', pageId: 'p' });
  at.send({ type: 'show', kind: 'clue', pageId: 'p', text: 'x'.repeat(4500), toId: null });
  expect(draftRecap(at.send({ type: 'scene', text: 'Dawn' }).records.entries)).toBe('Scene: Dawn');
});
