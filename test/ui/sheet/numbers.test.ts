import { expect, test } from 'vitest';
import { byId } from '../../../src/table/model/ids';
import { seatGuest } from '../../app/guests';
import { showScene } from '../../app/scene';
import { settle } from '../../app/settle';
import { showApp } from '../../app/show-app';
import { published } from '../../table/cards/published';
import { edit, sit } from '../../table/sit';

const MAXIMUM = 'Maximum (0: none)';
const figures = ({ value, max }) => `${value} of ${max}`;
const stored = async (app, characterId, counterId) =>
  figures(byId(byId((await app.stored())[0].sheets, characterId).counters, counterId));

/** Types key by key, so that each number on the way is seen. */
async function typeInto(user, name, keys) {
  await user.fill(name, '');
  await user.type(keys);
}

test.each([
  ['Value', '14', MAXIMUM, '14', '14 of 14'],
  [MAXIMUM, '14', 'Value', '14', '14 of 14'],
  ['Value', '14', MAXIMUM, '20', '14 of 20'],
  ['Value', '14', MAXIMUM, '12', '12 of 12'],
  ['Value', '7', MAXIMUM, '20', '7 of 20'],
  ['Value', '7', MAXIMUM, '2000000', '7 of 10'],
])('at 10 of 10, %s %s and then %s %s gives %s', async (first, one, second, other, expected) => {
  const [gm] = await showScene('dice');
  await gm.tap('Edit');
  await typeInto(gm.in('group', 'Health'), first, one);
  await typeInto(gm.in('group', 'Health'), second, other);
  await gm.tap('Done');
  expect(await stored(gm, 'wren', 'health')).toBe(expected);
});

test('a player is told when a value raises its maximum, and can undo both', async () => {
  const [gm] = await showScene('dice');
  const wren = await seatGuest(gm, 'wren', { open: showApp });
  await wren.tap('Edit');
  await typeInto(wren.in('group', 'Health'), 'Value', '14{Enter}');
  expect(wren.toast().text).toBe('The maximum of Health was raised to 14.');
  expect(await stored(gm, 'wren', 'health')).toBe('14 of 14');
  await wren.tap('Undo');
  expect(await stored(gm, 'wren', 'health')).toBe('10 of 10');
});

test('on a phone, a change of tab enters what was typed, once', async () => {
  const gm = await showApp({ records: sit('dice').records, size: 'phone' });
  await typeInto(gm, 'Health (of 10)', '-4');
  await gm.show('Log');
  expect(await stored(gm, 'wren', 'health')).toBe('6 of 10');
});

async function mage() {
  const at = published('fantasy');
  at.set('isolde', { reason: 8 });
  at.add('isolde', 'counters', { id: 'sorcery', name: 'Sorcery points', value: 53, max: 64 });
  const gm = await showApp({ records: at.records });
  await gm.tap('Edit');
  return gm;
}

test.each([
  ['Enter', (gm) => gm.type('{Enter}')],
  ['Tab', (gm) => gm.type('{Tab}')],
  ['Escape', (gm) => gm.type('{Escape}')],
  ['Done', (gm) => gm.tap('Done')],
  ['Done, where a tap moves no focus', (gm) => gm.button('Done').click()],
  ['hiding the page', (gm) => gm.page.document.dispatchEvent(new gm.page.Event('visibilitychange', { bubbles: true }))],
])('a mage at 53 of 64 types Reason 10, and has 89 of 100 after %s', async (_, leave) => {
  const gm = await mage();
  await typeInto(gm, 'Reason', '10');
  expect(await stored(gm, 'isolde', 'sorcery')).toBe('53 of 64');
  await leave(gm);
  await settle();
  expect(await stored(gm, 'isolde', 'sorcery')).toBe('89 of 100');
});

test('a refused attribute changes nothing, and the buttons step from what was typed', async () => {
  const gm = await mage();
  await typeInto(gm, 'Reason', '100{Enter}');
  expect(gm.toast().text).toBe('Reason must be a whole number from 0 to 99.');
  expect(gm.field('Reason')).toHaveValue('8');
  await typeInto(gm, 'Reason', '9');
  await gm.tap('Raise Reason');
  expect(await stored(gm, 'isolde', 'sorcery')).toBe('89 of 100');
});

test('unticking and ticking Sorcerer leaves spent points spent', async () => {
  const gm = await mage();
  expect(gm.in('group', 'Sorcery points').all('field', MAXIMUM)).toEqual([]);
  await gm.check(/^Sorcerer/);
  await typeInto(gm, 'Reason', '10');
  await gm.tap('Done', 'Edit');
  await gm.check(/^Sorcerer/);
  expect(await stored(gm, 'isolde', 'sorcery')).toBe('89 of 100');
});

test('a spell has its ratings on the sheet, for printing', async () => {
  const gm = await mage();
  await gm.tap('Add spell', 'Raise Range', 'Raise Effect', 'Raise Effect', 'Done');
  expect(gm.sheet().text()).toContain('Invocation 1, Range 2, Duration 1, Area 1, Effect 3');
});

test('experience past 1,000,000 is refused, on the sheet and at the end of a session', async () => {
  const [gm] = await showScene(sit('dice').send(edit('wren', 'value', 999_999, 'counters', 'experience')));
  const before = await gm.stored();
  await typeInto(gm, 'Experience', '+2{Enter}');
  expect(gm.toast().text).toMatch(/^Experience must be .* 1,000,000, and would pass that/);
  await gm.tap('Menu', /^End (the )?session/);
  await gm.fill('Experience', '2');
  await gm.tap('End the session');
  expect(gm.toast().text).toMatch(/^Experience of Wren Ashdown must be .* 1,000,000/);
  expect(await gm.stored()).toEqual(before);
  await gm.fill('Experience', '1');
  await gm.tap('End the session');
  expect(await stored(gm, 'wren', 'experience')).toBe('1000000 of 0');
});

test.each([
  ['dice', '1', '201'],
  ['cards', '150', '51'],
])('%s: damage by hand past 200 is refused', async (game, first, second) => {
  const at = sit(game);
  const [hero] = at.table.roster;
  const [gm] = await showScene(at);
  await gm.tap('Start a fight', /^Begin: /);
  async function deal(amount) {
    await gm.tap('Damage or heal');
    const who = gm.in('group', 'Who');
    for (const chip of who.all('button'))
      if ((chip.getAttribute('aria-pressed') === 'true') !== (chip.textContent === hero.name)) await who.tap(chip);
    await gm.fill('Amount', amount);
    await gm.tap('Deal damage');
  }
  await deal(first);
  const before = await gm.stored();
  await deal(second);
  expect(gm.toast().text).toBe('Damage can come to at most 200.');
  expect(await gm.stored()).toEqual(before);
});
