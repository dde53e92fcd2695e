import { patchBetween } from '../../src/table/model/text-patch';
import { edit, sit } from '../table/sit';
import {
  AWKWARD,
  backUp,
  button,
  choose,
  dialog,
  expect,
  field,
  hand,
  log,
  pick,
  said,
  sheet,
  show,
  stage,
  tap,
  test,
} from './app';
import { gather } from './gather';

const cutOff = (page) => page.getByRole('alert').filter({ hasText: 'Cut off from the table' });

/** All that a guest received, once unsealed. */
const capture = (page) => page.received.join('\n');

function expectNoSecrets(page, pattern) {
  expect(page.wire.join()).toContain('fromHost');
  expect(page.wire.join()).not.toMatch(/protocol|Player \d|Ashdown|Isolde/);
  expect(capture(page)).toContain('"type":"update"');
  expect(capture(page).match(pattern)).toBeNull();
  // The table's combat style is a rule that all may read, and has difficulties of its own.
  const rest = capture(page).replaceAll(/\{"difficulty":\d+,"attributeId":"\w+","againstId":"\w+"\}/g, '');
  expect(
    rest.match(/"(difficulty|target)":\d|"draw"|"gm":\{|GM ONLY|hostKey|sealSecret|"token"|"secret":true/g),
  ).toBeNull();
}

test(
  'the dice game across four devices, through reloads and a relay restart',
  { tag: '@long' },
  async ({ page: gm, device }) => {
    const { records } = sit('dice')
      .send({ type: 'editPage', pageId: 'notes', field: 'text', patch: patchBetween('', 'GM ONLY') })
      .send(edit('troll', 'notes', 'GM ONLY'));
    const { guests, stopRelay, startRelay } = await gather(gm, device, records, ['Wren Ashdown', 'Bram Hollis']);
    const [wren, bram, screen] = guests;

    await test.step('the whole exchange', async () => {
      await tap(wren, /^Swordplay/, 'Declare');
      await field(wren, 'What do you do?').fill('I cut the rope');
      await tap(wren, 'Tell the GM');
      await tap(gm, /I cut the rope/, 'Might d6');
      await pick(gm, 6);
      await expect(wren.getByText('Might · 6d6')).toBeVisible();
      await tap(wren, 'Roll');
      await expect(said(gm)).toContainText(/Swordplay.*(Success|Failure)/);
      for (const page of guests) {
        await expect(said(page)).toHaveText(await said(gm).textContent());
        await expect(stage(page).getByRole('img')).toHaveAccessibleName(
          await stage(gm).getByRole('img').getAttribute('aria-label'),
        );
      }
      await field(gm, /^Yes, /).fill('the bridge sways');
      await tap(gm, 'Narrate', 'More', 'Secret dice');
      await field(gm, 'Dice').fill('7d4');
      await tap(gm, 'Roll these');
      await expect(log(gm).last()).toContainText('7d4');
      await expect(log(screen)).toHaveText([/the bridge sways/]);
    });

    await test.step('a guest and the GM reload, and an NPC’s attack is answered', async () => {
      await Promise.all([gm.reload(), bram.reload()]);
      await choose(gm, 'Bridge Troll');
      await tap(gm, /^Club/, 'Opponent');
      await field(dialog(gm), 'Opponent').selectOption('Bram Hollis');
      await tap(gm, 'Oppose', 'Roll');
      await expect(bram.getByText('Answer an opponent’s Club')).toBeVisible();
      await tap(bram, 'Roll');
      await expect(said(screen)).toContainText(/Club against Bram Hollis, \d+ to \d+/);
    });

    await test.step('edits made while the relay is down all stand', async () => {
      await stopRelay();
      await expect(cutOff(wren)).toBeVisible();
      await tap(wren, 'Edit');
      await field(wren, 'Name').fill(AWKWARD);
      await choose(gm, 'Wren Ashdown');
      await tap(gm, 'Lower Health (of 10)');
      await startRelay();
      await expect(sheet(gm).getByRole('heading', { level: 2 })).toHaveText(AWKWARD);
      await tap(wren, 'Done');
      await expect(field(wren, 'Health (of 10)')).toHaveValue('9');
      await tap(wren, 'Roll');
      await expect(said(bram)).toContainText(`${AWKWARD}: Swordplay`);
    });

    const backup = await backUp(gm);
    expect(backup.tables[0].entries.filter(({ kind }) => kind === 'roll')).toHaveLength(4);
    expect(JSON.stringify(backup)).not.toMatch(/hostKey|sealSecret|token/);
    for (const page of guests) expectNoSecrets(page, /Troll|Stony hide|toll in teeth|"die":4/g);
    expectNoSecrets(bram, /toll keeper/g);

    await tap(wren, 'Menu', 'Export character', 'Copy to my own table', 'Open a copy here for now');
    await expect(wren.getByRole('heading', { level: 1 })).toHaveText(AWKWARD);
    await stopRelay();
    await tap(wren, /^Notice/, 'Roll');
    await expect(said(wren)).toContainText('Notice');
  },
);

test(
  'the card game across four devices, with two GM tabs and a dropped phone',
  { tag: '@long' },
  async ({ page: gm, context, device }) => {
    const { records } = sit('cards').send(edit('ferryman', 'notes', 'GM ONLY'));
    const { guests, stopRelay, startRelay } = await gather(gm, device, records, ['Isolde Marsh', 'Tobias Finch']);
    const [isolde, tobias, screen] = guests;
    const secondTab = await context.newPage();
    await secondTab.goto(gm.url());

    async function play(page, newItems = 1) {
      const before = await log(screen).count();
      await expect(cutOff(page)).toBeHidden();
      await tap(page, /^Coordination/);
      await hand(page).last().click();
      await tap(page, 'Play');
      await expect(log(screen)).toHaveCount(before + newItems);
    }

    await tap(gm, 'Call for a test');
    await field(gm, 'Difficulty (secret)').selectOption('Daunting 16');
    await tap(gm, 'Call', 'Opponent', 'The Ferryman', 'Oppose');
    await expect(isolde.getByText('Against an opponent')).toBeVisible();
    await play(isolde);

    await tobias.context().setOffline(true);
    await expect(cutOff(tobias)).toBeVisible({ timeout: 30_000 });
    await expect(hand(tobias)).toHaveCount(5);
    await play(isolde);
    await tobias.context().setOffline(false);
    // His answer to the call joins Isolde's, in one entry.
    await play(tobias, 0);
    await expect(said(screen)).toContainText(/of 2 succeeded\. Tobias Finch: Coordination/);

    await stopRelay();
    await expect(cutOff(isolde)).toBeVisible();
    await startRelay();
    await play(isolde);
    await expect(log(gm)).toHaveCount(3);
    await log(gm).last().getByRole('button').click();
    await tap(gm, 'Judge this');
    await pick(gm, 'Easy');
    await show(tobias, 'Log');
    await expect(log(tobias).last()).toContainText('Success');

    const [{ table, entries }] = (await backUp(gm)).tables;
    expect(entries).toHaveLength(4);
    for (const [page, id] of [
      [isolde, 'isolde'],
      [tobias, 'tobias'],
      [screen, null],
    ]) {
      const known = [...table.discard, ...(table.hands.find((each) => each.id === id)?.cards ?? [])];
      expect(new Set(capture(page).match(/playing:\w+:\d+:\d/g))).toEqual(new Set(known));
      expectNoSecrets(page, /any coin|Ferryman|opponent","value":\d/g);
    }
    await stopRelay();
  },
);

test(
  'the GM reassigns and removes a seat, and a guest makes a character',
  { tag: '@long' },
  async ({ page: gm, device }) => {
    const { guests, link, stopRelay } = await gather(gm, device, sit('dice').records, ['Wren Ashdown', 'Bram Hollis']);
    const [first, second] = guests;
    await tap(gm, 'Invite players');
    await field(gm, 'Character of Player 1').selectOption('Bram Hollis');
    await expect(sheet(first)).toContainText('Hedge doctor');
    await tap(second, 'Make a character', 'Blank sheet');
    await expect(field(second, 'Name')).toHaveValue('Player 2');

    await tap(gm, 'Remove Player 1', 'Replace the link');
    await expect(first.getByRole('heading')).toHaveText('Your seat was removed');
    await expect(button(first, 'Copy to my own table')).toBeVisible();
    await expect(field(gm, 'Invite link')).not.toHaveValue(link);
    await tap(first, 'Ask again', 'Join');
    await expect(first.getByRole('heading')).toHaveText('This link was replaced');
    await stopRelay();
  },
);
