import { randomInt } from 'node:crypto';
import { expect, test } from 'vitest';
import { spellPoints } from '../../../src/table/cards/model/spell';
import { eachCardInOnePlace, exchangeCard } from '../../../src/table/cards/model/table';
import { stepsOf } from '../../../src/table/journal/entry-details';
import { outcomeOf } from '../../../src/table/journal/entry-text';
import { byId } from '../../../src/table/model/ids';
import { starterTable } from '../../../src/table/setup/new-tables';
import { starterSheet } from '../../../src/table/sheet';
import { draft, judge, play, player, sit, takeBack } from '../sit';
import { published } from './published';

const SPELL = { name: 'Flame', art: 'sorcery', invocation: 2, range: 3, duration: 1, area: 1, effect: 4 };
const points = (at) => byId(at.sheet('isolde').counters, 'sorcery');

function mage() {
  const at = published('fantasy');
  at.add('isolde', 'counters', spellPoints('sorcery', 1));
  at.set('isolde', { reason: 4 });
  return at;
}

test('a new table has its deck’s extras, and one that changes deck has none', () => {
  const { table } = starterTable('cards', 'Capes', randomInt, 'superhero');
  expect(table).toMatchObject({ tiesSucceed: true, extras: ['handByEdge', 'exchange', 'doom', 'codes'] });
  expect(starterSheet(table, 'hero', '')).toMatchObject({ edge: 2, handSize: 4 });
  expect(starterTable('cards', 'Lances', randomInt, 'fantasy').table).toMatchObject({
    tiesSucceed: false,
    extras: ['fourScores', 'spells', 'codes'],
  });
  expect(sit('cards').send({ type: 'changeDeck', deck: 'superhero', mapping: [] }).table).toMatchObject({
    tiesSucceed: false,
    extras: [],
  });
});

test('a power plays its intensity, with its own trump, and is opposed by that suit’s attribute', () => {
  const at = published('superhero');
  at.add('isolde', 'powers', { intensity: 40, trumpId: 'willpower', use: 'action' });
  at.deal(['willpower 5'], ['agility 2']);
  at.play('row', ['willpower 5']);
  at.send({
    type: 'opposePlay',
    target: { entryId: at.last.id },
    opponent: { kind: 'characters', characterIds: ['ferryman'], attributeId: null },
  });
  at.send(judge(at.last.id, 37));
  expect(at.last).toMatchObject({ total: 47, target: 46, outcome: 'success' });
});

test('any number from 0 to 200 is a card difficulty, and 0 is none with dice', () => {
  const at = sit('cards');
  const action = draft('isolde');
  at.send(judge(action, 0));
  at.send({ ...play('isolde', 'physique', [], { action }), cards: at.hand('isolde').cards.slice(0, 1) });
  expect(at.last).toMatchObject({ outcome: 'automatic', total: null });
  expect(at.ask(judge(draft('isolde'), 201)).message).toMatch(/0 to 200/);
  expect(sit('dice').ask(judge(draft('wren'), 0)).message).toMatch(/1 to 200/);
});

test('the worked Superhero attack: 17 against 4 + 6 + the exchange card 3 hits for 7', () => {
  const at = published('superhero');
  at.send({ type: 'setHouseRule', houseRule: 'addCard' });
  at.set('isolde', { strength: 12 });
  at.set('ferryman', { agility: 6, strength: 8 });
  at.add('ferryman', 'powers', { intensity: 2, trumpId: null, use: 'armour' });
  at.deal(['intellect 5'], ['agility 3']);
  at.fight();
  at.play('strength', ['intellect 5'], { aim: at.aim(0, 1) });
  expect(at.last).toMatchObject({ total: 17, house: null, attack: { blows: [{ hit: true, damage: 7 }] } });
  expect(stepsOf(at.last)).toContain('Target: Easy 4 + The Ferryman’s Agility 6 + exchange card 3 = 13');
});

test('an NPC’s power attacks with its intensity, and the exchange card adds to its damage', () => {
  const at = published('superhero');
  at.set('isolde', { strength: 5 });
  at.add('ferryman', 'powers', { intensity: 20, trumpId: null, use: 'ranged' });
  at.deal(['intellect 5'], ['agility 3']);
  at.fight().send({ type: 'npcAttack', actionId: 'blast', aim: at.aim(1, 0, 'row') });
  at.play('agility', ['intellect 5'], { action: at.open('isolde') });
  expect(at.hand('isolde').damage).toBe(20 + 3 - 5);
});

test('the exchange card leaves an unopposed play alone, and a positive one returns a card, once a round', () => {
  const at = published('superhero');
  at.send({ type: 'damage', characterId: 'isolde', damage: 11 });
  at.deal(['intellect 5', 'intellect 6', 'intellect 7'], ['agility 9']);
  at.send({
    type: 'takeWounds',
    actionId: 'ouch',
    characterId: 'isolde',
    cards: ['intellect 5', 'intellect 6'].map(at.id),
  });
  at.fight().play('strength', ['intellect 7']);
  expect(at.send(judge(at.last.id, 8)).last.target).toBe(8);
  at.deal([], ['agility 1', 'agility 4', 'agility 2']);
  const turn = (type) => at.send({ type, round: at.table.fight.round, turnId: at.table.fight.turnId });
  ['nextTurn', 'nextTurn', 'previousTurn'].forEach(turn);
  expect(exchangeCard(at.table)).toBe(at.id('agility 9'));
  at.deal([], ['agility 1']);
  turn('nextTurn');
  expect(exchangeCard(at.view(player('isolde')))).toBe(at.id('agility 1'));
  expect(at.hand('isolde')).toMatchObject({ wounds: 1, cards: { length: 4 } });
  expect(eachCardInOnePlace(at.table)).toBe(true);
});

test('a played Doom card is banked, and spent before or after a play it raises the target', () => {
  const at = published('superhero');
  at.deal(['doom 6', 'doom 2', 'intellect 7']);
  at.play('strength', ['doom 6']);
  at.play('strength', ['doom 2']);
  expect(at.view({ role: 'screen' }).bank).toEqual(['doom 6', 'doom 2'].map(at.id));
  const action = draft('isolde');
  at.send({ type: 'spendDoom', target: { action }, card: at.id('doom 2') }).send(judge(action, 8));
  at.play('strength', ['intellect 7'], { action });
  expect(at.last).toMatchObject({ total: 12, target: 10, outcome: 'success' });
  at.send({ type: 'spendDoom', target: { action }, card: at.id('doom 6') });
  expect(at.last).toMatchObject({ target: 16, outcome: 'failure' });
  expect(at.ask({ type: 'spendDoom', target: { action }, card: at.id('doom 6') }).kind).toBe('notInBank');
  expect(eachCardInOnePlace(at.table)).toBe(true);
  at.undo();
  expect([at.last.outcome, at.table.bank]).toEqual(['success', [at.id('doom 6')]]);
});

test('Doom spent after a hit can make it a miss, and health follows', () => {
  const at = published('superhero');
  at.deal(['doom 10', 'intellect 9'], ['agility 4', 'agility 3']);
  at.play('strength', ['doom 10']);
  at.fight().play('strength', ['intellect 9'], { aim: at.aim(0, 1) });
  expect(at.view().fight.fighters[1].health).toEqual({ value: 4, max: 10 });
  at.send({ type: 'spendDoom', target: { entryId: at.last.id }, card: at.id('doom 10') });
  expect([outcomeOf(at.last), at.view().fight.fighters[1].health.value]).toEqual(['Miss', 10]);
});

test('a Doom card that is taken back leaves the bank, and one discarded for wounds never enters it', () => {
  const at = published('superhero');
  at.deal(['doom 6']);
  at.play('strength', ['doom 6']);
  at.send(takeBack(at.last.id)).send({ type: 'damage', characterId: 'isolde', damage: 1 });
  at.send({ type: 'takeWounds', actionId: 'ouch', characterId: 'isolde', cards: [at.id('doom 6')] });
  expect([at.table.bank, eachCardInOnePlace(at.table)]).toEqual([[], true]);
});

test('a spell’s parts are its difficulty and its cost, paid on a failure and returned by a take-back', () => {
  const at = mage();
  expect(points(at)).toMatchObject({ value: 16, max: 16 });
  at.deal(['swords 2', 'swords 3']);
  at.play('strength', ['swords 2'], { spell: SPELL });
  expect(at.log(player('tobias')).at(-1)).toMatchObject({
    attribute: { name: 'Reason' },
    difficulty: 11,
    outcome: 'failure',
  });
  expect(points(at).value).toBe(5);
  expect(at.play('reason', ['swords 3'], { spell: SPELL }).message).toBe(
    'That spell costs 11 points, and Isolde Marsh has 5.',
  );
  at.send(takeBack(at.last.id));
  expect(points(at).value).toBe(16);
  at.undo();
  at.set('isolde', { reason: 5 });
  expect(points(at)).toMatchObject({ value: 14, max: 25 });
});

test('with a real deck a spell is paid for once its flips are in', () => {
  const at = mage().send({ type: 'setRealDeck', realDeck: true });
  at.play('reason', ['moons 2'], { spell: SPELL });
  expect(points(at).value).toBe(16);
  at.send({ type: 'enterFlip', actionId: at.open('isolde').id, card: at.id('swords 9') });
  expect([at.last.outcome, points(at).value]).toEqual(['success', 5]);
});
