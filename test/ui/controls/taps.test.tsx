import { fireEvent } from '@testing-library/dom';
import { expect, test, vi } from 'vitest';
import { Button } from '../../../src/ui/controls/Button';
import { StandsFor } from '../../../src/ui/controls/StandsFor';
import { inOneInstant, pause } from '../../app/clock';
import { turnOn } from '../../app/fight';
import { labelOf } from '../../app/find';
import { settle } from '../../app/settle';
import { showApp, showPart } from '../../app/show-app';
import { fixtureText } from '../../fixtures/format-1';
import { fighting } from '../../table/fight';
import { sit } from '../../table/sit';

const atTable = (game, options) => showApp({ records: sit(game).records, ...options });
const stored = async (app) => JSON.parse(await app.backUp()).tables;
const logged = (app, text) => app.log().filter((entry) => entry.includes(text));

test('a second tap on Roll only skips the story, and a later one rolls again', async () => {
  const gm = await atTable('dice', { motion: true });
  await gm.tap(/^Athletics/);
  await gm.doubleTap('Roll');
  expect(logged(gm, 'Athletics')).toHaveLength(1);
  expect(gm.all('button', 'Skip to the result')).toEqual([]);
  await gm.tap('Roll', 'Roll');
  expect(logged(gm, 'Athletics')).toHaveLength(3);
});

test.each(['r', '{Enter}', ' '])('the key "%s" pressed twice rolls once', async (key) => {
  const gm = await atTable('dice');
  await gm.tap(/^Athletics/);
  gm.button('Roll').focus();
  await inOneInstant(() => gm.type(key + key));
  expect(logged(gm, 'Athletics')).toHaveLength(1);
});

test('Automatic success grants one action of two', async () => {
  const gm = await atTable('dice');
  await gm.tap('Call for a test', 'Call', 'More');
  await gm.doubleTap('Automatic success', 'Automatic success');
  expect(logged(gm, 'Automatic success')).toHaveLength(1);
});

test('Deal damage deals it once', async () => {
  const gm = await atTable('cards');
  await gm.tap('More', 'Wounds');
  await gm.fill('Damage', '3');
  await gm.doubleTap('Deal damage', 'Wounds');
  expect(gm.all('dialog')).toEqual([]);
  expect(gm.in('region', 'Play').text()).toContain('3 damage');
});

test('Enter pressed twice on an opener does nothing in its dialog', async () => {
  const gm = await atTable('cards');
  await gm.tap('More');
  gm.button('Wounds').focus();
  await inOneInstant(() => gm.type('{Enter}{Enter}'));
  expect(gm.button('Deal damage')).toBeVisible();
});

test('Blank sheet makes one', async () => {
  const gm = await atTable('dice');
  await gm.tap('Make a character');
  await gm.doubleTap('Blank sheet');
  expect((await stored(gm))[0].sheets).toHaveLength(sit('dice').records.sheets.length + 1);
});

test('Note writes one, and Enter after new text writes the next at once', async () => {
  const gm = await atTable('dice');
  await gm.fill('Write in the log', 'Rain');
  await inOneInstant(async () => [1, 2].forEach(() => fireEvent.click(gm.button('Add note'), { detail: 1 })));
  await settle();
  expect(logged(gm, 'Rain')).toHaveLength(1);
  await gm.type('Hail{Enter}{Enter}');
  expect(logged(gm, 'Hail')).toHaveLength(1);
});

test('Import imports once', async () => {
  const app = await showApp();
  await app.tap('Import');
  await app.chooseFile(fixtureText('backup.json'));
  const button = app.button('Import 2 tables');
  pause();
  await inOneInstant(async () => [1, 2].forEach(() => fireEvent.click(button, { detail: 1 })));
  await settle();
  expect(await stored(app)).toHaveLength(2);
});

test('Delete deletes one, though the next row slides under the finger', async () => {
  const gm = await atTable('dice');
  await gm.tap('Roster');
  await gm.doubleTap('Delete Wren Ashdown', 'Delete Bram Hollis');
  expect(gm.dialog().all('listitem').map(labelOf)).toEqual([
    'Player characters',
    'Bram Hollis',
    'NPCs',
    'Bridge Troll',
    'Goblin',
  ]);
});

test('Take back strikes one result', async () => {
  const gm = await atTable('dice');
  await gm.tap(/^Athletics/, 'Roll', 'Roll');
  await gm.doubleTap(/^Take back/, /^Take back/);
  expect((await stored(gm))[0].entries.map(({ struck }) => struck)).toEqual([false, true]);
});

test('Undo goes back one step', async () => {
  const gm = await atTable('dice');
  await gm.tap('Roster', 'Delete Bram Hollis', 'Delete Goblin', 'Dismiss', 'Close', 'Menu');
  await gm.doubleTap(/^Undo /);
  await gm.tap('Close', 'Roster');
  expect(gm.all('button', /^Restore/).map(labelOf)).toEqual(['Restore Bram Hollis']);
});

test.each(['Roll', 'Next turn', 'End the fight'])('a second tap on Close does not reach %s', async (under) => {
  const gm = await showApp({ records: fighting(sit('dice')).records });
  await gm.tap(/^Athletics/, 'Menu');
  const before = gm.log();
  await gm.doubleTap('Close', under);
  expect([gm.all('dialog'), gm.log(), turnOn(gm)]).toEqual([[], before, 'Round 1: Wren Ashdown’s turn']);
});

test('a second tap on Next turn does not roll for the fighter whose tray comes next', async () => {
  const gm = await showApp({ records: fighting(sit('dice')).records });
  await gm.choose('Bram Hollis');
  await gm.tap(/^Herblore/);
  await gm.choose('Wren Ashdown');
  await gm.doubleTap('Next turn', 'Roll');
  expect(logged(gm, 'Herblore')).toEqual([]);
  await gm.tap('Roll');
  expect(logged(gm, 'Herblore')).toHaveLength(1);
});

test('a plain button counts every tap, also while it is busy', async () => {
  const onClick = vi.fn(() => new Promise(() => {}));
  const part = await showPart(<Button label="Raise" onClick={onClick} />);
  await part.doubleTap('Raise');
  expect(onClick).toHaveBeenCalledTimes(2);
});

test('a guarded button takes no tap until its promise settles', async () => {
  let resolve;
  const promise = new Promise((given) => (resolve = given));
  const onClick = vi.fn(() => promise);
  const part = await showPart(<Button once label="Send" onClick={onClick} />);
  await part.tap('Send');
  expect(part.button('Send')).toHaveAttribute('aria-busy', 'true');
  await part.type('{Enter}');
  expect(onClick).toHaveBeenCalledOnce();
  resolve();
  await part.tap('Send');
  expect(onClick).toHaveBeenCalledTimes(2);
});

test.each([
  ['button', (meaning, onClick) => <Button label="Judge" standsFor={meaning} onClick={onClick} />],
  [
    'group',
    (meaning, onClick) => (
      <StandsFor meaning={meaning}>
        <Button once key={meaning} label="Judge" onClick={onClick} />
      </StandsFor>
    ),
  ],
])('a %s waits when its meaning changes, unless the user changed it', async (_, draw) => {
  const onClick = vi.fn();
  const part = await showPart(draw('Ana', onClick));
  part.rerender(draw('Bo', onClick));
  fireEvent.click(part.button('Judge'));
  expect(onClick).not.toHaveBeenCalled();
  await inOneInstant(async () => {
    await part.tap('Judge');
    part.rerender(draw('Cy', onClick));
  });
  expect(onClick).toHaveBeenCalledOnce();
  expect(part.button('Judge')).not.toHaveAttribute('aria-disabled');
});
