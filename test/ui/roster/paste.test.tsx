import { expect, test } from 'vitest';
import { faultIn } from '../../../src/table/records';
import { showApp } from '../../app/show-app';
import { player, sit } from '../../table/sit';

const BOX = 'Stat blocks, or a spreadsheet';
const names = (gm) => gm.view().roster.map(({ name }) => name);

test('pasted characters are previewed, added as the GM chooses, and undone', async () => {
  const gm = await showApp({ records: sit('cards').records });
  const before = names(gm);
  await gm.tap('Roster', 'Paste characters');
  await gm.fill(BOX, 'Ann\nPh 7, Co 6\nPowers: Flight 6\nHome: Fen\n\nBob: Ph 3, Co 4, Dmg +2 (club)');
  expect(gm.in('region', 'Preview').text()).toMatch(
    /Ann.*Physique 7.*Flight 6.*Not understood.*Home: Fen.*Bob.*club \+2/,
  );
  expect(gm.in('region', 'Preview').text()).toContain('as for a minion: Intellect 4');
  await gm.tap('Player characters');
  expect(gm.in('region', 'Preview').text()).toContain('as for a new character: Intellect 5');
  await gm.tap('Add 2 player characters');
  expect(gm.view().roster.slice(-2)).toMatchObject([
    { name: 'Ann', npc: false },
    { name: 'Bob', npc: false },
  ]);
  await gm.tap('Undo');
  expect(names(gm)).toEqual(before);
  expect(gm.view().gm.bin).toMatchObject([{ name: 'Ann' }, { name: 'Bob' }]);
  expect(faultIn((await gm.stored())[0])).toBeNull();
});

test('many characters go in all or not at all, and only from the GM', () => {
  const at = sit('dice');
  const good = { ...at.sheet('wren'), id: 'good' };
  const add = (...sheets) => ({ type: 'addCharacters', sheets, npc: false });
  expect(at.ask(add(good, { ...good, id: 'bad', skills: 3 })).kind).toBe('invalid');
  expect(at.ask(add(good), player(null)).kind).toBe('forbidden');
  expect(at.table.roster).toHaveLength(4);
});

test('one line makes an NPC for a fight, and Undo takes back the fight and then the NPC', async () => {
  const gm = await showApp({ records: sit('dice').records });
  await gm.tap('Start a fight', 'Add this NPC');
  await gm.fill('An NPC in one line', 'Bandit d8 Spear 3 Health 6');
  await gm.type('{Enter}');
  await gm.tap('Begin');
  const bandit = () => gm.view().fight.fighters.find(({ name }) => name === 'Bandit');
  expect(bandit().health).toEqual({ value: 6, max: 6 });
  await gm.type('{Control>}z{/Control}');
  expect(gm.view().fight).toBeNull();
  await gm.type('{Control>}z{/Control}');
  expect(gm.view().roster.map(({ name }) => name)).not.toContain('Bandit');
  expect(faultIn((await gm.stored())[0])).toBeNull();
});

test('New NPC makes a minion', async () => {
  const gm = await showApp({ records: sit('dice').records });
  await gm.tap('Roster', 'New NPC');
  expect(gm.sheetOf(gm.view().roster.at(-1).id)).toMatchObject({ counters: [{ name: 'Health', max: 4 }], gear: [] });
});

test('Copy as text copies a stat block and shows it', async () => {
  const gm = await showApp({ records: sit('dice').records });
  await gm.tap('Menu', 'Export character', 'Copy as text');
  expect(gm.field('Stat block').value).toMatch(/^Wren.*\n[^]*Attributes: Might d/);
  expect(await navigator.clipboard.readText()).toBe(gm.field('Stat block').value);
});

test('a spreadsheet’s groups are previewed, and reach the roster', async () => {
  const gm = await showApp({ records: sit('dice').records });
  await gm.tap('Roster', 'Paste characters');
  await gm.fill(BOX, 'Name,Might,Group\nAnn,d8,Dock gang\nBob,d6,');
  expect(gm.in('region', 'Preview').text()).toMatch(/Ann.*Group: Dock gang/);
  await gm.tap('Add 2 NPCs');
  expect(gm.view().roster.slice(-2)).toMatchObject([
    { name: 'Ann', group: 'Dock gang' },
    { name: 'Bob', group: '' },
  ]);
});
