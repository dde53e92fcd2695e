import { expect, test } from 'vitest';
import { Exports } from '../../../src/store/library/exports';
import { Hosting } from '../../../src/store/link/hosting';
import { SeatList } from '../../../src/store/link/seat-list';
import { OpenTable } from '../../../src/store/table/open-table';
import { Evening } from '../../../src/store/table/sessions';
import { seatGuest } from '../../app/guests';
import { showScene } from '../../app/scene';
import { settle } from '../../app/settle';
import { showApp } from '../../app/show-app';
import { player, sit } from '../../table/sit';
import { until } from '../../until';

const textsOf = (app) => app.entries().flatMap(({ text }) => text ?? []);
async function readAll(app) {
  while (app.state(OpenTable).more) await app.get(OpenTable).loadOlder();
  return textsOf(app).reverse();
}

test.each([
  ['dice', 'wren', 'Wren Ashdown', 'bram'],
  ['cards', 'isolde', 'Isolde Marsh', 'tobias'],
])('with %s, the GM and one player write to each other alone', async (game, id, name, otherId) => {
  const [gm, hero, other] = await showScene(game, id, otherId);
  const screen = await seatGuest(gm, 'screen');
  await gm.write('The boots are dry', `To ${name} alone`);
  expect(hero.text()).toContain('The GM wrote to you alone');
  expect(hero.said()).toBe(`GM, to ${name} alone: The boots are dry`);
  expect(gm.text()).not.toContain('wrote to you');
  await hero.show('Log');
  await hero.write('I pocket the boots', 'To the GM alone');
  expect(gm.text()).toContain(`${name} wrote to you alone`);
  for (const app of [gm, hero])
    expect(app.log()).toEqual([`To the GM alone ${name} I pocket the boots`, `To ${name} alone GM The boots are dry`]);

  await gm.write('Rain');
  expect([textsOf(other), textsOf(screen)]).toEqual([['Rain'], ['Rain']]);
  expect(other.text()).not.toContain('wrote to you');
  await other.show('Log');
  await other.tap('Search and filter');
  await other.fill('Search the log', 'boots');
  await until(() => expect(other.text()).toContain('Nothing in the log matches.'));
  await gm.get(Exports).saveJournal('players');
  await gm.get(Exports).saveJournal();
  const [players, own] = await Promise.all(gm.downloads.map(({ blob }) => blob.text()));
  expect(players).not.toContain('boots');
  expect(own).toContain(`- ${name}, to the GM alone: I pocket the boots`);
});

test('a private draft is still private after a reload', async () => {
  const first = await showApp({ records: sit('dice').records });
  await first.fill('Write in the log', 'The troll lies');
  await first.select('Who reads it', 'To Wren Ashdown alone');
  const gm = await first.reload();
  await gm.tap('Add note');
  expect(gm.entries()).toMatchObject([{ privateTo: { id: 'wren' } }]);
});

test('pages and a reconnection give each seat its own notes, once each and in order', async () => {
  const at = sit('dice');
  const all = Array.from({ length: 100 }, (_, index) => ({
    text: `n${index}`,
    privateTo: [undefined, 'wren', 'wren', 'bram'][index % 4],
  }));
  for (const note of all) at.send({ type: 'note', ...note });
  const [gm, wren, bram] = await showScene(at, 'wren', 'bram');
  const readBy = (id) => all.filter(({ privateTo = id }) => privateTo === id).map(({ text }) => text);
  expect([await readAll(wren), await readAll(bram)]).toEqual([readBy('wren'), readBy('bram')]);

  wren.get(OpenTable).setScrolledBack(true);
  gm.transport.cut();
  await gm.write('Meanwhile', 'To Wren Ashdown alone');
  gm.transport.restore();
  await until(() => expect(textsOf(wren).reverse()).toEqual([...readBy('wren'), 'Meanwhile']));
  await until(() => expect(wren.text()).toContain('The GM wrote to you alone'));
  expect(await readAll(bram)).toEqual(readBy('bram'));
});

test('a phone that is given another hero keeps nothing of the last one’s notes, even offline', async () => {
  const [gm, phone] = await showScene(sit('dice').send({ type: 'note', text: 'Rain' }), 'wren');
  await phone.show('Log');
  await gm.write('The boots are dry', 'To Wren Ashdown alone');
  await phone.tap('Search and filter');
  await phone.fill('Search the log', 'dry');
  await until(() => expect(phone.text()).toContain('boots'));
  // The phone learns of its new hero, but its request for their log never arrives.
  gm.transport.hold('guest');
  await gm.get(SeatList).assign(gm.state(Hosting).seating.guests[0].id, 'bram');
  await settle();
  expect(phone.view().seat).toEqual(player('bram'));
  expect(phone.text()).not.toContain('boots');
  gm.transport.cut();
  await until(() => expect(textsOf(phone)).toEqual(['Rain']));
  expect(phone.text()).not.toContain('boots');
});

test('a hand-over to another hero shows no private note, and a recap no private clue', async () => {
  const at = sit('dice').send({ type: 'addPage', pageId: 'p' });
  for (const [text, toId] of [
    ['Wet boots', 'wren'],
    ['A dry book', null],
  ])
    at.send({ type: 'show', kind: 'clue', pageId: 'p', text, toId });
  const gm = await showApp({ records: at.records });
  await gm.write('More boots', 'To Wren Ashdown alone');
  expect(gm.log().slice(1)).toEqual(['Clue A dry book', 'Clue to Wren Ashdown alone Wet boots']);
  expect(await gm.get(Evening).draftRecap()).toBe('Clue: A dry book');
  await gm.choose('Bram Hollis');
  await gm.tap('More', 'Hand over', 'No PIN', 'I am Bram Hollis');
  expect(textsOf(gm)).toEqual(['A dry book']);
  expect(gm.text()).not.toContain('boots');
});
