import { cardById } from '../../src/rules/cards/decks';
import { cardName } from '../../src/table/cards/log/names';
import { card, sit } from '../table/sit';
import {
  backUp,
  button,
  dialog,
  doubleTap,
  expect,
  field,
  group,
  LAPTOP,
  log,
  openRecords,
  PHONE,
  said,
  show,
  tap,
  test,
} from './app';
import { slowDown } from './slow-link';

/** Each phone's messages take longer to come back than the guard against double taps lasts. */
async function gather(gm, device, records, characters) {
  await openRecords(gm, records);
  await tap(gm, 'Invite players');
  const link = await field(gm, 'Invite link').inputValue();
  const phones = [];
  for (const [index, character] of characters.entries()) {
    const page = await device();
    Object.assign(page, await slowDown(page, 300 + 150 * index));
    await page.goto(link);
    await field(page, 'Your name').fill(`Player ${index + 1}`);
    await twice(page, 'Join');
    await twice(gm, 'Admit');
    await twice(page, character);
    phones.push(page);
  }
  await twice(gm, 'Close');
  await show(gm, 'GM');
  return phones;
}

async function twice(scope, ...names) {
  for (const name of names) await doubleTap(button(scope, name));
}

/** Taps again and again, too slowly for a double tap, because nothing seems to happen. */
async function impatiently(phone, name) {
  const release = phone.stall();
  await twice(phone, name);
  const busy = phone.locator('[data-main][aria-busy=true]');
  const { x, y, width, height } = await busy.boundingBox();
  for (let taps = 0; taps < 2; taps++) {
    await phone.waitForTimeout(550);
    await phone.mouse.click(x + width / 2, y + height / 2);
  }
  return async () => {
    release();
    await expect(busy).toHaveCount(0);
  };
}

async function call(gm, words, choices) {
  await twice(gm, 'Call for a test');
  await field(gm, 'What for').fill(words);
  for (const [label, option] of Object.entries(choices)) await field(dialog(gm), label).selectOption(option);
  await twice(dialog(gm), 'Call');
}

const queue = (gm) => gm.getByRole('list', { name: 'Open actions' });
const ladder = (gm) => group(gm.getByRole('region', { name: 'GM' }), 'Difficulty');

/** The GM's record, once every phone's log is as long. The answers to one call are one item. */
async function recordOf(gm, phones, length) {
  for (const page of [...phones, gm]) {
    await show(page, 'Log');
    await expect(log(page)).toHaveCount(length);
  }
  const [{ table, entries }] = (await backUp(gm)).tables;
  expect(table.actions).toEqual([]);
  return { table, entries };
}

for (const [name, viewport] of Object.entries({ laptop: LAPTOP, phone: PHONE })) {
  test.describe(`with two phones on a slow link, careless taps, and the GM on a ${name}`, () => {
    test.use({ viewport });

    test('the log of a dice scene holds what each meant', async ({ page: gm, device }) => {
      const [wren, bram] = await gather(gm, device, sit('dice').records, ['Wren Ashdown', 'Bram Hollis']);
      let judged;

      await test.step('a roll held up on the link does not answer a test called meanwhile', async () => {
        await twice(wren, /^Swordplay/);
        const arrive = await impatiently(wren, 'Roll');
        await call(gm, 'Spot the ambush', { Skill: 'Notice', 'Difficulty (secret)': '7' });
        await arrive();
        await expect(wren.getByText('“Spot the ambush”')).toBeVisible();
      });

      await test.step('both answer the call at once, and the GM judges the first roll after a reload', async () => {
        await Promise.all([twice(wren, 'Roll'), twice(bram, 'Roll')]);
        await expect(button(queue(gm), /^Cancel the action/)).toHaveCount(0);
        await gm.reload();
        await twice(queue(gm), /^Wren Ashdown Swordplay/);
        // Which difficulties are offered depends on the roll. The GM taps one, and then thinks better of it.
        const offered = ladder(gm).getByRole('button');
        await doubleTap(offered.nth(2));
        judged = Number(/\d+/.exec(await offered.first().textContent()));
        await doubleTap(offered.first());
        await twice(gm, 'Reveal');
        // The reload cut the phones off, and on this link they take a while to return.
        await show(bram, 'Log');
        await expect(log(bram).first()).toContainText(/Success|Failure/);
        await show(bram, 'Sheet');
      });

      await test.step('a declaration gets its own ruling', async () => {
        await twice(bram, /^Notice/, 'Declare');
        await field(bram, 'What do you do?').fill('I search the toll house');
        await twice(bram, 'Tell the GM');
        await twice(queue(gm), /I search the toll house/);
        await show(gm, 'GM');
        await twice(ladder(gm), /^Difficulty 3\b/);
        await expect(bram.getByText('Waiting for the GM')).toBeHidden();
        await (
          await impatiently(bram, 'Roll')
        )();
        await expect(said(gm)).toContainText('Bram Hollis: Notice');
      });

      const { entries } = await recordOf(gm, [wren, bram], 3);
      const meant = entries.map(({ name, side, words, difficulty, revealed, struck }) => [
        name,
        side.skill,
        words,
        difficulty,
        revealed,
        struck,
      ]);
      // The two answers to the call may arrive in either order.
      expect([meant[0], ...meant.slice(1, 3).sort(), ...meant.slice(3)]).toEqual([
        ['Wren Ashdown', 'Swordplay', '', judged, true, false],
        ['Bram Hollis', 'Notice', 'Spot the ambush', 7, false, false],
        ['Wren Ashdown', 'Notice', 'Spot the ambush', 7, false, false],
        ['Bram Hollis', 'Notice', 'I search the toll house', 3, false, false],
      ]);
      for (const { side, difficulty, outcome } of entries)
        expect(outcome).toBe(side.value >= difficulty ? 'success' : 'failure');
    });

    test('the log of a card scene holds what each meant', async ({ page: gm, device }) => {
      const at = sit('cards').stack('isolde', ['clubs 2', 'hearts 3', 'hearts 4']);
      const [isolde, tobias] = await gather(gm, device, at.records, ['Isolde Marsh', 'Tobias Finch']);
      const [first, second] = at.hand('tobias').cards;
      const take = (phone, id) =>
        group(phone, 'Hand')
          .getByRole('button', { name: cardName(cardById(id)) })
          .click();

      await test.step('a play held up on the link does not answer a test called meanwhile', async () => {
        await twice(isolde, /^Coordination/);
        await take(isolde, card('hearts 3'));
        const arrive = await impatiently(isolde, 'Play');
        await call(gm, 'Hold the rail', { Attribute: 'Physique', 'Difficulty (secret)': 'Daunting 16' });
        await arrive();
        await expect(isolde.getByText('Play with Physique')).toBeVisible();
      });

      await test.step('both answer the call at once, and the GM judges the first play after a reload', async () => {
        await Promise.all([take(isolde, card('hearts 4')), take(tobias, first)]);
        await Promise.all([twice(isolde, 'Play'), twice(tobias, 'Play')]);
        await expect(button(queue(gm), /^Cancel the action/)).toHaveCount(0);
        await gm.reload();
        await twice(queue(gm), /^Isolde Marsh Coordination/);
        await twice(ladder(gm), /^Impossible/, /^Easy/);
      });

      await test.step('damage is dealt once, and discarded once', async () => {
        await twice(gm.getByRole('navigation', { name: 'Party' }), /^Tobias Finch/);
        await tap(gm, 'More');
        await twice(gm, 'Wounds', 'Deal damage');
        await expect(tobias.getByText('1 damage', { exact: true })).toBeVisible();
        await take(tobias, second);
        await (
          await impatiently(tobias, 'Discard')
        )();
      });

      const { table, entries } = await recordOf(gm, [isolde, tobias], 4);
      const meant = entries.map(({ name, kind, event, cards, played, attribute, words, difficulty }) =>
        kind === 'play' ? [name, attribute.name, played, words, difficulty] : [name, event, cards],
      );
      expect([meant[0], ...meant.slice(1, 3).sort(), ...meant.slice(3)]).toEqual([
        ['Isolde Marsh', 'Coordination', [card('hearts 3')], '', 4],
        ['Isolde Marsh', 'Physique', [card('hearts 4')], 'Hold the rail', 16],
        ['Tobias Finch', 'Physique', [first], 'Hold the rail', 16],
        ['Tobias Finch', { type: 'damaged', damage: 1 }, undefined],
        ['Tobias Finch', 'wounds', [second]],
      ]);
      expect(table.hands.find(({ id }) => id === 'tobias')).toMatchObject({ wounds: 1, damage: 0 });
    });
  });
}
