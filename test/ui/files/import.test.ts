import { expect, test } from 'vitest';
import { showApp } from '../../app/show-app';
import { fixtureJson, fixtureText } from '../../fixtures/format-1';
import { sit } from '../../table/sit';

const PASTE = 'Or paste a file’s text, or a character link';
const remove = (list, rowId) => ({ type: 'removeRow', characterId: 'wren', list, rowId });

async function preview(text) {
  const app = await showApp({ path: '/import' });
  await app.chooseFile(text);
  return app;
}

test('after a preview, Choose another file goes back to the picker', async () => {
  const app = await preview(fixtureText('backup.json'));
  await app.tap('Choose another file');
  expect(app.field(/^Choose a file/)).toHaveFocus();
  await app.fill(PASTE, `Here she is: ${fixtureText('character-link.txt').trim()}.`);
  await app.tap('Choose another file');
  expect(app.field(PASTE)).toHaveValue('');
  await app.chooseFile(fixtureText('dice-character.json'));
  await app.tap('Import character');
  expect(app.view().roster).toMatchObject([{ name: fixtureJson('dice-character.json').sheet.name }]);
});

test('a sheet whose attribute and skill were removed comes back from its file and its backup', async () => {
  const { records } = sit('dice').send(remove('attributes', 'agility')).send(remove('skills', 'swordplay'));
  const gm = await showApp({ records });
  const skills = (app) => app.sheet().texts('button', /\dd\d+$/);
  const backup = await gm.backUp();
  const fromFile = await preview(await gm.download('Menu', 'Export character', 'Save as a file'));
  await fromFile.tap('Import character');
  const fromBackup = await preview(backup);
  await fromBackup.tap('Import 1 table');
  await gm.tap('Close');
  expect(skills(gm)).not.toEqual([]);
  for (const app of [fromFile, fromBackup]) expect(skills(app)).toEqual(skills(gm));
});

test('a file of format 1 whose attribute was removed opens, and says how the skill rolls', async () => {
  const file = fixtureJson('dice-character.json');
  file.sheet.attributes = file.sheet.attributes.filter(({ id }) => id !== 'agility');
  const app = await preview(JSON.stringify(file));
  expect(app.dialog().text()).toContain('Swordplay has lost its attribute, and rolls with Might.');
  await app.tap('Import character');
  expect(app.view().roster).toHaveLength(1);
});
