import { expect, test } from 'vitest';
import { seatGuest } from '../../app/guests';
import { showApp } from '../../app/show-app';
import { pageCommands } from '../../table/pictures';
import { edit, sit } from '../../table/sit';
import { until } from '../../until';

const WEIR = `> The *wheel* turns, says [[Goblin|a voice]].

Run: [[Athletics 2, success: Away, failure: Caught]], or fight [[Ambush: 2 Goblins]]. Ask [[Bridge Troll]] or [[Nobody]] in [[Loft]].

- [ ] Wet footprints.
- [ ] A barred sluice.

1. A heron
2. A debt`;

async function atWeir(text = WEIR, at = sit('dice')) {
  for (const command of [
    ...pageCommands('Weir', text),
    ...pageCommands('Loft', '[[Away 0/4]] [[Caught 0/3, hidden]] Salt.'),
  ])
    at.send(command);
  const gm = await showApp({ records: at.records });
  await gm.tap('Scene', 'Next page');
  return gm;
}
const pageOf = (gm) => gm.in('article', 'Page');
const titleOn = (gm) => pageOf(gm).texts('heading')[0];

test('a test for the party takes two taps, and starts the clocks that another page spells out', async () => {
  const gm = await atWeir();
  await gm.tap('Test: Athletics 2', 'Call');
  const { clocks, actions } = gm.view();
  expect(clocks).toMatchObject([
    { name: 'Away', size: 4 },
    { name: 'Caught', hidden: true },
  ]);
  const called = [...actions, ...gm.entries().filter(({ kind }) => kind === 'roll')];
  expect(called.map(({ characterId }) => characterId).sort()).toEqual(['bram', 'wren']);
  await gm.tap('Test: Athletics 2', 'Call');
  expect(gm.view().clocks).toHaveLength(2);
});

test('a test is called with cards too', async () => {
  const gm = await atWeir('[[Challenging Intellect|Read the tide]]', sit('cards'));
  await gm.tap('Test: Read the tide', 'Call');
  const party = gm.view().roster.filter(({ npc }) => !npc);
  expect(gm.view().actions).toMatchObject(party.map(() => ({ words: 'Read the tide', difficulty: 12 })));
});

test('a fight takes two taps, and puts away what was held up', async () => {
  const gm = await atWeir();
  const screen = await seatGuest(gm, 'screen', { open: showApp });
  await gm.tap('Show to players');
  await until(() => expect(screen.in('article', 'Handout').text()).toContain('The wheel turns, says a voice.'));
  expect(gm.in('group', 'Held up').text()).toContain('Showing to everyone');
  await gm.tap('Fight: Ambush', 'Begin');
  expect(
    gm
      .view()
      .fight.fighters.map(({ characterId }) => characterId)
      .sort(),
  ).toEqual(['bram', 'goblin', 'goblin', 'wren']);
  expect(screen.all('article', 'Handout')).toEqual([]);
  await gm.tap('Scene', 'Fight: Ambush', 'Add');
  expect(gm.view().fight.fighters).toHaveLength(6);
});

test('the GM sees on any tab that something is held up, and can put it away there', async () => {
  const gm = await atWeir();
  await gm.tap('Show to players', 'Sheet: Bridge Troll');
  expect(gm.sheet().text()).toContain('Bridge Troll');
  await gm.tap('Showing', 'Put away');
  expect([gm.view().handouts, gm.all('button', 'Showing'), gm.all('dialog')]).toEqual([[], [], []]);
});

test('a clue goes to one player in three taps, and is ticked in the page’s text', async () => {
  const gm = await atWeir();
  const [wren, bram] = [
    await seatGuest(gm, 'wren', { open: showApp }),
    await seatGuest(gm, 'bram', { open: showApp, name: 'bram' }),
  ];
  await gm.check('A barred sluice.');
  await gm.in('group', 'Show this clue').tap('To one…', 'To Wren Ashdown alone');
  await until(() => expect(wren.in('dialog', 'A clue').text()).toMatch(/For you alone\s*A barred sluice/));
  expect(JSON.stringify([bram.view(), bram.entries()])).not.toContain('sluice');
  await wren.tap('Close', 'Handouts', /^A barred sluice/);
  expect(wren.all('dialog')).toEqual([wren.one('dialog', 'A clue')]);
  await gm.tap('Edit the page');
  expect(gm.field('Text').value).toBe(WEIR.replace('[ ] A barred', '[x] A barred'));
});

test('players keep a page as it was shown, in Markdown, with markup as text', async () => {
  const gm = await atWeir(
    '**Bold** <img src="/a.png">\n![map](/b.png) [go](javascript:void(0)) [[Goblin|it]]\n\n<script>1</script>',
  );
  const wren = await seatGuest(gm, 'wren', { open: showApp });
  await gm.tap('Show the whole page', 'Edit the page');
  await gm.fill('Text', 'A later secret');
  const dialog = wren.one('dialog', 'Weir');
  await until(() =>
    expect(dialog.textContent).toContain('Bold <img src="/a.png">[map] [go](javascript:void(0)) it<script>1</script>'),
  );
  expect([...dialog.querySelectorAll('strong, br, img, a, script')].map(({ localName }) => localName)).toEqual([
    'strong',
    'br',
  ]);
});

test('links turn the page, start a clock or say that they find nothing, and the open page outlasts a reload', async () => {
  const first = await atWeir();
  await first.tap('Not found: Nobody');
  expect(first.toast().text).toMatch(/is called “Nobody”/);
  await first.tap('Page: Loft', 'Begin scene');
  expect(first.entries()[0]).toMatchObject({ kind: 'scene', text: 'Loft' });
  await first.tap('Clock: Away, start', 'Previous page');
  expect(first.view().clocks).toMatchObject([{ name: 'Away', size: 4 }]);
  const gm = await showApp(await first.unload());
  await until(() => expect(titleOn(gm)).toBe('Weir'));
});

test('a random table draws each of its lines, and tells nobody', async () => {
  const gm = await atWeir();
  const drawn = new Set();
  for (let draws = 0; draws < 40 && drawn.size < 2; draws++) {
    await gm.tap('Draw one');
    drawn.add(gm.texts('status', 'Line drawn')[0]);
  }
  expect([[...drawn].sort(), gm.entries()]).toEqual([['1. A heron', '2. A debt'], []]);
});

test('pages are searched and reordered in their list', async () => {
  const gm = await atWeir();
  await gm.tap('Pages: 2 of 3', 'Move Loft up');
  expect(gm.view().gm.pages.map(({ title }) => title)).toEqual(['Notes', 'Loft', 'Weir']);
  await gm.fill('Search the pages', 'salt');
  expect(gm.in('list', 'Pages').texts('listitem')).toEqual([expect.stringMatching(/Loft.*Salt\./)]);
  await gm.tap('Loft');
  expect(titleOn(gm)).toBe('Loft');
});

test('the editor opens with today’s names', async () => {
  const gm = await atWeir('[[Goblin]] ', sit('dice').send(edit('goblin', 'name', 'Imp')));
  await gm.tap('Edit the page');
  expect(gm.field('Text').value).toBe('[[Imp]] ');
});
