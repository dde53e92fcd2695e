import { expect, test } from 'vitest';
import { patchBetween } from '../../../src/table/model/text-patch';
import { glanceOf } from '../../../src/ui/log/glance';
import { aimAt } from '../../app/fight';
import { call, showScene } from '../../app/scene';
import { fighting } from '../../table/fight';
import { sit } from '../../table/sit';

test('an attack reads as who hit whom, for how much, and what is left', () => {
  const attack = (blow) =>
    glanceOf({
      kind: 'roll',
      outcome: blow.hit ? 'success' : 'failure',
      side: { value: 1 },
      attack: { weapon: 'Sabre', blows: [{ id: 'g', name: 'Goblin 1', defence: { value: 1 }, ...blow }] },
    });
  expect(attack({ hit: true, damage: 3, left: { health: { value: 1, max: 4 }, state: 'hurt' } })).toEqual({
    what: '→ Goblin 1',
    aside: 'Sabre',
    outcome: 'Hit 3',
    figure: '1 left',
  });
  expect(attack({ hit: true, damage: null, left: { health: null, state: 'down' } })).toMatchObject({
    outcome: 'Hit',
    figure: 'Down',
  });
  expect(attack({ hit: false, damage: 0, left: null })).toMatchObject({ outcome: 'Miss', figure: '1 to 1' });
});

test('a run of bookkeeping is one line, which opens', async () => {
  const [gm] = await showScene('dice');
  await gm.tap('More', 'Opening', 'Opening');
  expect(gm.log()).toEqual(['2 small changes']);
  await gm.unfold();
  expect(gm.log()[0]).toContain('Has an Opening');
});

test('the sheet gives a skill’s whole pool, and its roll names the steps used', async () => {
  const [gm] = await showScene('dice');
  await gm.tap('Swordplay Agility 4d8 + 2d6', 'Roll');
  await gm.unfold();
  expect(gm.in('log').all('img', /^Steps used: Skill, Attribute, Static, Roll, (Raises, )?Value$/)).toHaveLength(1);
});

test('a call reaches a player in the log, and their verdict outlasts the next player’s', async () => {
  const [gm, wren, bram] = await showScene('dice', 'wren', 'bram');
  await wren.show('Log');
  await call(gm, 'Keep your feet', { 'Difficulty (secret)': '1' });
  expect(wren.text()).toContain('The GM is waiting: “Keep your feet”');
  await wren.tap('Answer', /^Athletics/, 'Roll');
  expect(wren.all('group', 'Your last result')).toEqual([]);
  await bram.tap(bram.sheet().all('button', /\dd\d/)[0], 'Roll');
  expect(wren.stage().text()).toContain('Bram');
  expect(wren.in('group', 'Your last result').text()).toMatch(/^You Athletics, \d+ success.*(Success|Failure)$/);
});

test('a hero who is hit reads who hit them', async () => {
  const at = sit('cards').stack('isolde', ['hearts 9', 'spades 1', 'hearts 7'], ['spades 10', 'hearts 10']);
  const [gm, isolde] = await showScene(fighting(at).next(4), 'isolde');
  await aimAt(gm, 'Isolde');
  await gm.tap('Attack');
  await isolde.takeCard('1 of Spades');
  await isolde.tap('Defend', 'Discard');
  expect(isolde.in('group', 'Your last result').text()).toMatch(/^You are hit by Wight 2’s \w+/);
});

test('the GM’s search also finds pages', async () => {
  const at = sit('dice').send({ type: 'addPage', pageId: 'p' });
  at.send({ type: 'editPage', pageId: 'p', field: 'title', patch: patchBetween('', 'The flooded stair') });
  const [gm] = await showScene(at);
  await gm.tap('Search and filter');
  await gm.fill('Search the log', 'flooded');
  expect(gm.in('group', 'Pages that match').texts('button')).toEqual(['The flooded stair']);
});
