import { expect, test, vi } from 'vitest';
import { tablePath } from '../../../src/store/device/route';
import { GM } from '../../../src/table/model/seat';
import { seatGuest } from '../../app/guests';
import { settle } from '../../app/settle';
import { showApp } from '../../app/show-app';
import { player, sit } from '../../table/sit';

const LINE = 'without the hand-over PIN';

async function lock(app) {
  await app.tap('More', 'Hand over');
  await app.fill('New PIN', '2468');
  await app.tap('Set PIN');
  return app;
}
const locked = async (game = 'dice') => lock(await showApp({ records: sit(game).records }));

async function enter(app, pin) {
  await app.fill('PIN', pin);
  await app.tap('Open');
}

test.each(['dice', 'cards'])('only the PIN lifts the cover, through a reload and any address (%s)', async (game) => {
  let app = await locked(game);
  const [{ table }] = await app.stored();
  await app.tap(/^I am (?!the GM)/, 'Hand back');
  for (const path of ['/', '/try/dice', tablePath(table.id, '/gm/troll')]) {
    await app.go(path);
    app = await app.reload();
    expect(app.view()).toBeNull();
    expect(app.texts('heading')).toEqual(['Pass this back to the GM']);
  }
  await app.tap('I am the GM');
  await enter(app, '1111');
  expect(app.view()).toBeNull();
  await enter(app, '２４６８');
  expect(app.view().seat).toEqual(GM);
  expect(app.log().join()).not.toContain(LINE);
  await app.tap('More', 'Hand over', 'I am the GM');
  expect(app.field('PIN')).toHaveValue('');
});

test('No PIN is remembered, and only the GM’s menu can set one later', async () => {
  const app = await showApp({ records: sit('dice').records });
  await app.tap('More', 'Hand over');
  await app.fill('New PIN', '12');
  await app.tap('Set PIN');
  expect(app.toast().text).toBe('A PIN is 4 to 8 digits.');
  await app.tap('No PIN', 'I am the GM', 'More', 'Hand over', 'I am Wren Ashdown', 'Menu');
  expect(app.all('button', 'Hand-over PIN')).toEqual([]);
  await app.tap('Close', 'Hand back', 'I am the GM', 'Menu', 'Hand-over PIN');
  await app.fill('New PIN', '2468');
  await app.tap('Set PIN', 'More', 'Hand over', 'I am the GM');
  expect(app.view()).toBeNull();
});

test('the way back without the PIN leaves a lasting line in every seat’s log', async () => {
  const app = await showApp({ records: sit('dice').records });
  const guest = await seatGuest(app, 'bram', { open: showApp, size: 'laptop' });
  await lock(app);
  await app.tap('I am the GM', 'I forgot the PIN', 'Tell the table and open');
  expect(app.view().seat).toEqual(GM);
  for (const seat of [app, guest]) expect(seat.log()[0]).toContain(LINE);
  await app.tap('More', 'Hand over');
  expect(app.field('New PIN')).toBeVisible();

  const at = sit('dice').send({ type: 'skipPin' });
  expect(at.ask({ type: 'skipPin' }, player('wren')).kind).toBe('forbidden');
  expect(at.ask({ type: 'correct', entryId: at.last.id, text: '' }).kind).toBe('notYourNote');
  expect(at.ask({ type: 'takeBack', entryId: at.last.id, reopenAs: 'again' }).kind).toBe('notAResult');
});

test('five wrong tries leave only the way that is logged, and a reload gives no more', async () => {
  let app = await locked();
  await app.tap('I am the GM');
  for (const pin of ['0000', '1111', '2222', '3333', '4444']) await enter(app, pin);
  app = await app.reload();
  await app.tap('I am the GM');
  expect(app.dialog().all('field')).toEqual([]);
  await app.tap('Tell the table and open');
  expect(app.log()[0]).toContain(LINE);
});

test('a hand-over that a reload would forget is refused', async () => {
  const app = await showApp({ records: sit('dice').records });
  vi.spyOn(app.page.localStorage, 'setItem').mockImplementation(() => {
    throw new Error('Full');
  });
  await app.tap('More', 'Hand over');
  expect(app.toast().text).toContain('storage is full or blocked');
  expect(app.view().seat).toEqual(GM);
});

test('a page that Back takes from the browser’s cache is covered too', async () => {
  const app = await showApp({ records: sit('dice').records });
  const stored = JSON.parse(app.page.localStorage.getItem('saga-table'));
  stored.state.handover = { tableId: app.view().id, characterId: 'wren', name: 'Wren', step: 'toGm' };
  vi.spyOn(app.page.localStorage, 'getItem').mockReturnValue(JSON.stringify(stored));
  app.page.dispatchEvent(Object.assign(new app.page.Event('pageshow'), { persisted: true }));
  await settle();
  expect(app.texts('heading')).toEqual(['Pass this back to the GM']);
});
