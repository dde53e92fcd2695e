import { DECKS } from '../../src/rules/cards/decks';
import { suggestMapping } from '../../src/table/cards/model/sheet';
import { fighting } from '../table/fight';
import { edit, roll, sit } from '../table/sit';
import {
  backupOf,
  button,
  chooseFile,
  dialog,
  download,
  field,
  group,
  hand,
  log,
  openRecords,
  pick,
  show,
  stage,
  tap,
  openFixture,
} from './app';

// Each tour walks through a set of screens and states, and stops at each to let `look` inspect it.

export const LONG =
  'Maximiliana Wolfeschlegelsteinhausenbergerdorff of the Nine Drowned Parishes, Warden of the Last Ferry';
const told = (page) => stage(page).locator('[data-done=true]').waitFor();

async function lookInto(page, look, ...names) {
  for (const name of names) {
    await tap(page, name);
    await look(String(name));
    await tap(page, 'Close');
  }
}

async function home(page, look) {
  await page.goto('/');
  await page.getByText(/^Version/).waitFor();
  await look('welcome');
  await lookInto(page, look, 'New table', 'Rules');
  await tap(page, 'Import');
  await chooseFile(page, '{"app":', 'cut-off.json');
  await dialog(page).getByRole('alert').waitFor();
  await look('import refused');
  await chooseFile(
    page,
    backupOf(sit('dice').send({ type: 'renameTable', name: LONG }).records, sit('cards', 2).records),
  );
  await button(page, 'Import 2 tables').waitFor();
  await look('import preview');
  await tap(page, 'Import 2 tables', 'Delete The Drowned Light');
  await button(page, 'Undo').waitFor();
  await look('tables');
  await lookInto(page, look, 'Erase The Drowned Light');
}

async function dice(page, look) {
  await openFixture(page, 'dice');
  await look('empty');
  await tap(page, /^Swordplay/);
  await show(page, 'GM');
  await pick(page, 2);
  await show(page, 'Sheet');
  await button(page, /^Clear: /).waitFor();
  await look('a waiting ruling');
  await tap(page, /^Clear: /, 'Adjust', 'Raise Soft');
  await look('adjust');
  await tap(page, 'Roll');
  await told(page);
  await look('rolled');
  await pick(page, 3);
  await lookInto(page, look, 'Declare', 'Roster');
  await show(page, 'GM');
  await look('gm');
  await tap(page, 'More');
  await look('more');
  await show(page, 'Scene');
  await look('scene');
  await show(page, 'GM');
  if (!(await button(page, 'Other number').isVisible())) await tap(page, 'More');
  await lookInto(page, look, 'Opponent', 'Other number', 'Call for a test', 'Secret dice');
  await show(page, 'Log');
  await log(page).getByRole('button').click();
  await tap(page, 'Search and filter');
  await look('log');
  await lookInto(page, look, 'Face counts');
  await show(page, 'Sheet');
  await tap(page, 'Raise Experience');
  await lookInto(page, look, 'Spend experience', 'History');
  await tap(page, 'Adjust', 'Real dice', 'Roll', 'Face 8');
  await look('real dice');
  await tap(page, 'Cancel', 'Edit');
  await look('editor');
  await tap(page, 'Describe skills');
  await look('descriptions');
  await tap(page, 'Menu');
  await look('menu');
  for (const name of [
    'Table settings',
    'Backups',
    'Export journal',
    'Export character',
    'Rules',
    'Keyboard shortcuts',
  ]) {
    await lookInto(page, look, name);
    await tap(page, 'Menu');
  }
}

async function cards(page, look) {
  await openRecords(
    page,
    sit('cards')
      .send({ type: 'setHouseRule', houseRule: 'setbacks' })
      .stack(
        'isolde',
        ['clubs 2', 'spades 9', 'mishap 6', 'diamonds 4', 'hearts 6'],
        ['clubs 1', 'hearts 3', 'spades 7'],
      ).records,
  );
  await tap(page, 'Menu');
  await lookInto(page, look, 'Rules');
  await tap(page, /^Essence/, /^6 of Mishap/);
  await look('a risk');
  await hand(page).last().click();
  await look('chosen');
  await tap(page, 'Play');
  await told(page);
  await look('played');
  await lookInto(page, look, /Discards 4/);
  await show(page, 'GM');
  await pick(page, 'Daunting');
  await look('gm');
  await tap(page, 'More');
  await lookInto(page, look, 'Opponent', 'Wounds');
  await tap(page, 'Hand over', 'No PIN');
  await look('cover');
  await tap(page, 'I am Isolde Marsh', /^Physique/);
  await look('player');
  await tap(page, 'Hand back', 'I am the GM', 'Menu', 'Table settings');
  await look('settings');
  await field(page, 'Deck').selectOption('fantasy');
  await look('change deck');
  await tap(page, 'Close');
  await page.getByLabel('Real deck').check();
  await tap(page, 'Close');
  await show(page, 'Sheet');
  await tap(page, /^Essence/, /^5 of Hearts/);
  await look('real deck');
}

async function extremes(page, look) {
  const pool = sit('dice')
    .send({ type: 'renameTable', name: LONG })
    .send(edit('wren', 'name', LONG))
    .send(edit('wren', 'name', LONG, 'skills', 'stealth'))
    .send(edit('wren', 'rank', 100, 'skills', 'stealth'))
    .send(roll('wren', 'stealth'));
  await openRecords(page, pool.records);
  await told(page);
  await look('100 dice');
  await show(page, 'GM');
  await tap(page, 'Opponent');
  await field(page, 'Dice').fill('300d6');
  await tap(page, 'Oppose');
  await look('refusal');
  await field(page, 'Dice').fill('12d12');
  await tap(page, 'Oppose');
  await told(page);
  await look('opposed');

  const wide = sit('cards', 2);
  wide.send({
    type: 'changeDeck',
    deck: 'fantasy',
    mapping: suggestMapping(wide.table.attributes, DECKS.fantasy.attributes),
  });
  await openRecords(page, wide.send(edit('isolde', 'name', LONG)).send(edit('isolde', 'handSize', 12)).records);
  await tap(page, /^Reason/);
  await look('12 cards');
  await show(page, 'GM');
  await look('eight attributes');
}

async function link(page, look) {
  const gm = await page.context().newPage();
  await openFixture(gm, 'dice');
  await tap(gm, 'Menu', 'Continue on another device');
  const moveLink = await field(gm, 'Link to move the table').inputValue();
  await look('link to move', gm);
  await page.goto(moveLink);
  await page.getByRole('list', { name: 'Words to check' }).waitFor();
  await look('words of a move');
  await look('words before moving', gm);
  await tap(gm, 'Close');
  await page.getByRole('alert').waitFor();
  await look('move called off');

  await tap(gm, 'Invite players');
  const invite = await field(gm, 'Invite link').inputValue();
  await page.goto(invite);
  await field(page, 'Your name').fill('Player');
  await look('join');
  await tap(page, 'Join');
  await button(gm, 'Admit').waitFor();
  await look('waiting');
  await look('invite', gm);
  await tap(gm, 'Admit');
  await button(page, 'Make a character').waitFor();
  await look('choice');
  await tap(page, 'Wren Ashdown', /^Swordplay/);
  await look('guest');
  await tap(page, 'Roll');
  await told(page);
  await look('seats', gm);
  await tap(gm, 'Close');
  await show(gm, 'GM');
  await tap(gm, 'Start a fight', 'Begin', 'Next turn');
  await show(page, 'Fight');
  await tap(page, /^Bridge Troll,/);
  await button(page, 'Ask to attack').waitFor();
  await look('out of turn');
  await tap(page, 'Ask to attack');
  await button(gm, 'Let through').waitFor();
  await look('asked to attack', gm);
  await tap(gm, 'Let through');
  await button(page, 'Roll').waitFor();
  await tap(gm, 'End the fight', 'Invite players', 'Stop sharing');
  await page.getByRole('alert').waitFor();
  await look('cut off');

  await tap(gm, 'Invite players', 'Share again', 'Close', 'Menu', 'End the session');
  await page.getByText('Linked to the GM').waitFor({ state: 'attached' });
  await button(dialog(gm), 'End the session').click();
  await tap(gm, 'Done');
  await tap(gm, 'Invite players', 'Stop sharing');
  await button(page, 'Recap').waitFor();
  await look('between evenings');
  await tap(page, 'Recap');
  await look('last time');
  await tap(page, 'Close');
  // A fight clears the recap from the stage.
  await show(gm, 'GM');
  await tap(gm, 'Start a fight', 'Begin', 'End the fight');

  await tap(gm, 'Invite players', 'Share again', 'Remove Player');
  await tap(page, 'Ask again', 'Use this as the shared screen');
  await tap(gm, 'Admit');
  await stage(page).waitFor();
  await look('empty shared screen');
  await tap(gm, 'Close');
  await show(gm, 'Sheet');
  await tap(gm, /^Notice/, 'Roll');
  await told(page);
  await look('shared screen');
  await tap(gm, 'Menu', 'End the session');
  await button(dialog(gm), 'End the session').click();
  await button(gm, /^Save the sheet of Wren/).waitFor();
  await look('sheets to take home', gm);
}

async function fight(page, look) {
  const aim = (name) => button(group(page, 'Fight'), new RegExp(`^${name},`)).click();
  await openFixture(page, 'dice');
  await show(page, 'GM');
  await tap(page, 'Start a fight');
  await look('start a fight');
  await page.getByLabel('Find an NPC').fill('boss');
  await button(page, 'Add Cinder wyrm').waitFor();
  await look('ready foes');
  await tap(page, 'Begin');
  await aim('Bridge Troll');
  await group(page, 'Chances against Bridge Troll').getByText(/%/).first().waitFor();
  await look('aimed');
  await tap(page, 'Roll');
  await told(page);
  await look('attacked');
  await lookInto(page, look, 'Damage or heal', 'Condition', 'Fighter', 'Order', 'Add fighters');
  await tap(page, 'Fighter');
  await dialog(page).getByRole('combobox').selectOption({ label: 'Goblin 1' });
  await field(page, 'Label').fill('One-Eye');
  await look('label');
  await tap(page, 'Rename', 'Close', 'Delay');
  await button(group(page, 'Fight'), /^Bridge Troll,.*acting/).waitFor();
  await look('delayed');
  await tap(page, 'Menu');
  await look('undo');
  await tap(page, /^Undo ./);
  await button(group(page, 'Fight'), /^Bram Hollis,.*acting/).waitFor();

  const at = fighting(sit('cards', 2).send(edit('wight', 'name', LONG)))
    .next(2)
    .tend(99, 'Maximiliana')
    .give('Isolde', 'blinded');
  await openRecords(page, at.stack('isolde', ['spades 1']).records);
  await aim('Isolde Marsh');
  await look('an NPC’s attack');
  await tap(page, 'Attack');
  await button(page, 'Defend').waitFor();
  await look('defence');
  await tap(page, /^1 of Spades/, 'Defend');
  await button(page, 'Discard').waitFor();
  await look('wounds');
}

async function maker(page, look) {
  await page.goto('./');
  await tap(page, 'New table', 'Card game', 'Superhero', 'Create table');
  await button(page, 'Import an adventure').waitFor();
  await look('a new table');
  await tap(page, 'Make a character');
  await button(page, 'Blank sheet').waitFor();
  await look('ways to make a hero');
  await tap(page, 'A ready hero');
  await dialog(page).getByRole('button', { pressed: true }).waitFor();
  await look('ready heroes');
  await tap(page, 'Start again', 'Deal me a hero');
  await look('dealt cards');
  await tap(page, 'Place them for me', 'Next');
  await look('dealt powers');
  await tap(page, 'Back', 'Start again', 'Build a hero');
  for (const step of ['scores', 'skills']) {
    await look(`a hero’s ${step}`);
    await tap(page, 'Next');
  }
  await look('a hero’s name');
  await tap(page, 'Done', 'Menu', 'Table settings', 'Budget and prices');
  await button(page, 'Use the usual figures').waitFor();
  await look('prices');
}

async function move(page, look) {
  await openFixture(page, 'dice');
  await tap(page, 'Menu', 'Continue on another device');
  await look('continue on another device');
  const file = JSON.parse(await download(page, 'Move by a file'));
  await tap(page, 'Dismiss');
  await button(page, 'Take it up').waitFor();
  await look('read-only copy');
  await tap(page, 'Take it up');
  await look('take it up');
  await tap(page, 'Run the table here', /^Swordplay/, 'Roll');
  await told(page);

  const elsewhere = sit('dice').send({ type: 'note', text: LONG }).records;
  const claim = { generation: 2, id: 'back' };
  const lineage = [...file.move.lineage, { id: claim.id, revision: elsewhere.table.revision }];
  await tap(page, 'Menu', 'Import');
  await chooseFile(page, JSON.stringify({ ...file, tables: [elsewhere], move: { ...file.move, claim, lineage } }));
  await button(page, 'Continue here').waitFor();
  await look('a moving table');
  await tap(page, 'Continue here', 'Compare');
  await button(page, 'Continue with that copy').waitFor();
  await look('two copies');
}

export const TOURS = { move, maker, home, dice, cards, fight, extremes, link };
