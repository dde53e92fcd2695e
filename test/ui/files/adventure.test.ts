import { expect, test } from 'vitest';
import { Pages } from '../../../src/store/table/pages';
import { previewFile } from '../../../src/store/library/preview';
import { readAdventure } from '../../../src/table/adventure/read';
import { showApp } from '../../app/show-app';
import { QUARRY } from '../../table/adventure/sample';
import { jpeg, pageCommands } from '../../table/pictures';
import { edit, sit } from '../../table/sit';

const titles = (app) => app.view().gm.pages.map(({ title }) => title);

test('an adventure is previewed, and becomes a new table', async () => {
  const app = await showApp({ path: '/import' });
  await app.chooseFile(QUARRY);
  expect(app.dialog().text()).toMatch(/3 pages.*2 NPCs.*1 player character.*2 encounters.*find nothing.*Nobody/);
  await app.tap('Import the adventure');
  expect([app.view().name, titles(app)]).toEqual(['The Quarry Bell', ['Introduction', 'The gate', 'The pit']]);
});

test('at a table it opens its first page, has one Undo, and is not taken twice', async () => {
  const gm = await showApp({ path: '/try/dice' });
  const before = titles(gm);
  const preview = async () => {
    await gm.tap('Menu', 'Import');
    await gm.fill('Or paste a file’s text, or a character link', QUARRY);
  };
  await preview();
  await gm.tap('Import the adventure');
  expect(gm.state(Pages)[gm.view().id]).toBe(gm.view().gm.pages[before.length].id);
  await gm.tap('Undo');
  expect(titles(gm)).toEqual(before);
  await preview();
  await gm.tap('Import the adventure');
  await preview();
  expect(gm.dialog().text()).toContain('nothing to add');
  await gm.select('Where a name is taken', 'Add the file’s as copies');
  await gm.tap('Import the adventure');
  expect(titles(gm).at(-1)).toBe('The pit (copy)');
});

test('the wrong game is refused by name, and a file that names none asks', async () => {
  const gm = await showApp({ path: '/try/cards' });
  await gm.tap('Menu', 'Import');
  await gm.chooseFile(QUARRY);
  expect(gm.dialog().text()).toContain('this adventure is for the dice game, and that table plays the card game');
  expect(gm.all('button', 'Import the adventure')).toEqual([]);
  await gm.tap('Choose another file');
  await gm.chooseFile('# A road\nDust.');
  await gm.select('Into', 'A new table');
  await gm.select(/^Game/, 'Card game: Fantasy');
  await gm.tap('Import the adventure');
  expect(gm.view()).toMatchObject({ name: 'A road', deck: 'fantasy' });
});

test.each([
  ['dice', 'troll'],
  ['cards', 'wight'],
])('a %s export has pages, NPCs and encounters under today’s names, and no heroes', async (game, npcId) => {
  const at = sit(game);
  for (const intent of pageCommands('Road', `[[${at.sheet(npcId).name}]]\n# Below`, jpeg('map'))) at.send(intent);
  at.send(edit(npcId, 'name', 'Old Tom'));
  const gm = await showApp({ records: at.records });
  const file = await gm.download('Menu', 'Export the adventure');
  const { pages, characters, encounters, problems } = readAdventure(file);
  expect(pages.at(-1)).toEqual({ title: 'Road', text: '[[Old Tom]]\n# Below', picture: jpeg('map') });
  expect(characters.map(({ sheet }) => sheet.name)).toEqual(at.table.roster.slice(2).map(({ name }) => name));
  expect([encounters[0].foes.map(({ count }) => count), problems]).toEqual([[1, 3], []]);
  expect(file).not.toContain(at.table.roster[0].name);
});

const windows = `\ufeff${QUARRY.replaceAll('\n', '\r\n')}`;
test.each([
  ['UTF-8 with a mark', Buffer.from(windows)],
  ['UTF-16', Buffer.from(windows, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(windows, 'utf16le').swap16()],
])('a file in %s, with CRLF, reads the same', async (_, bytes) => {
  expect(readAdventure((await previewFile(new Blob([bytes]))).text)).toEqual(readAdventure(QUARRY));
});

test('a file in an older encoding is refused, so that no letter is lost', async () => {
  expect((await previewFile(new Blob([Buffer.from('# Café', 'latin1')]))).refusal.message).toContain(
    'save it as UTF-8',
  );
});
