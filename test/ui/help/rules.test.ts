import { expect, test } from 'vitest';
import { descriptionChanges } from '../../../src/table/sheet-changes';
import { showScene, trayOf } from '../../app/scene';
import { showApp } from '../../app/show-app';
import { published } from '../../table/cards/published';
import { edit, sit } from '../../table/sit';

test('Rules opens on the table’s own deck and settings, and the full rules have its game alone', async () => {
  const [, phone] = await showScene(
    published('superhero').send({ type: 'setHouseRule', houseRule: 'addCard' }),
    'isolde',
  );
  await phone.tap('Menu', 'Rules');
  expect(phone.dialog().text()).toMatch(
    /Superhero deck.*Willpower.*adds its value.*The GM banks.*Exchange.*Easy Strength against Agility.*less Strength and armour/,
  );
  expect(phone.dialog().text()).not.toContain('Spells');
  await phone.tap('Full rules');
  expect(phone.dialog().texts('heading')).toEqual(expect.arrayContaining(['SAGA, the card game', 'With cards']));
  expect(phone.dialog().text()).not.toMatch(/the dice game|nine steps|Defense skill/);
  await phone.tap('How to play here');
  expect(phone.dialog().text()).toContain('Superhero deck');
});

test('a dice table’s rules follow its settings, and leave out the cards', async () => {
  const at = sit('dice');
  Object.assign(at.table, { chainRaises: false, damageRule: 'fixed' });
  const [gm] = await showScene(at);
  await gm.tap('Menu', 'Rules');
  expect(gm.dialog().text()).toMatch(/Might.*cannot raise again.*bonus, and at least 1/);
  await gm.tap('Full rules');
  expect(gm.dialog().text()).toContain('Swordplay has rank 2');
  expect(gm.dialog().text()).not.toMatch(/the card game|Only players play cards/);
});

test('with no table, Rules has both games', async () => {
  const app = await showApp();
  await app.tap('Rules');
  expect(app.dialog().texts('heading')).toEqual(expect.arrayContaining(['Saga, the dice game', 'SAGA, the card game']));
});

test('a word explains itself by tap and by keyboard, one at a time', async () => {
  const [gm] = await showScene(published('superhero'));
  await gm.tap('Edit', 'Add power', 'Explain Intensity');
  expect(gm.texts('note')).toEqual([expect.stringContaining('How strong a power is')]);
  await gm.tap('Explain Serves as');
  expect(gm.texts('note')).toEqual([expect.stringMatching(/^Serves as/)]);
  await gm.type('{Escape}');
  expect(gm.texts('note')).toEqual([]);
  await gm.type('{Enter}');
  expect(gm.button('Explain Serves as').getAttribute('aria-describedby')).toBe(gm.one('note').id);
  await gm.select('Serves as', 'Armour');
  expect([gm.texts('note'), gm.sheetOf('isolde').powers[0].use]).toEqual([[], 'armour']);
});

test.each([
  ['superhero', 'doom 7', '7 of Doom', 'The GM gains Doom 7. A failure is a mishap.'],
  ['fantasy', 'dragons 7', '7 of Dragons', 'A failure with this is a mishap.'],
])('an odd card of the %s deck says what it risks, and no other card does', async (deck, card, name, risk) => {
  const at = published(deck);
  at.deal([card, deck === 'fantasy' ? 'swords 9' : 'strength 9']);
  const [gm] = await showScene(at);
  await gm.tap(/^Strength \d/);
  await gm.takeCard(name);
  expect(trayOf(gm).text()).toContain(risk);
  await gm.takeCard('9 of S');
  expect(trayOf(gm).text()).not.toContain('mishap');
});

test('a player describes a row, the GM reads it, and an emptied description is dropped', async () => {
  const at = sit('dice').send(edit('wren', 'description', 'Quick hands.', 'attributes', 'agility'));
  const [gm, phone] = await showScene(at, 'wren');
  expect(phone.sheet().text()).toContain('Agility: Quick hands.');
  await phone.tap('Edit');
  expect(phone.all('field', /^About /)).toEqual([]);
  await phone.tap('Describe skills');
  await phone.fill('About Stealth', 'Best on rooftops.');
  expect(gm.sheet().text()).toContain('Best on rooftops.');
  await phone.fill('About Stealth', '');
  expect(gm.sheetOf('wren').skills.filter((skill) => 'description' in skill)).toEqual([]);
});

test('a description has a limit, and goes with gear that a hero gives', () => {
  const at = sit('dice');
  const row = { id: 'key', name: 'Key', description: 'Opens the mill.' };
  at.send({ type: 'addRow', characterId: 'wren', list: 'gear', index: 0, row });
  expect(() => at.send(edit('wren', 'description', 'x'.repeat(1001), 'gear', 'key'))).toThrow(/1,000/);
  at.send({ type: 'give', fromId: 'wren', toId: 'bram', gift: { kind: 'gear', name: 'Key' } });
  expect(at.records.sheets.find(({ id }) => id === 'bram').gear.at(-1).description).toBe('Opens the mill.');
});

test('a copy that differs only in a description is seen to differ', () => {
  const at = sit('dice');
  const wren = () => at.records.sheets.find(({ id }) => id === 'wren');
  const old = wren();
  at.send(edit('wren', 'description', 'On rooftops.', 'skills', 'stealth'));
  expect(descriptionChanges(old, wren())).toMatchObject([{ name: 'Stealth', before: '', after: 'On rooftops.' }]);
  expect(at.undo()).toBeFalsy();
  expect(wren()).toEqual(old);
});

test('in a fight, the board explains the exchange card and what a hero owes', async () => {
  const at = published('superhero');
  at.fight().send({ type: 'damage', characterId: 'isolde', damage: 4 });
  const [gm] = await showScene(at);
  await gm.tap(/^Explain Exchange \+\d/);
  expect(gm.texts('note')).toEqual([expect.stringContaining('flipped each round')]);
  await gm.tap('Explain Owes');
  expect(gm.texts('note')).toEqual([expect.stringContaining('has yet to pay')]);
});
