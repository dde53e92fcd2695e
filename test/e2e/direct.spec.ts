import { execFileSync } from 'node:child_process';
import { mkdirSync, rmSync } from 'node:fs';
import { networkInterfaces, tmpdir } from 'node:os';
import { join } from 'node:path';
import { firefox } from '../../scripts/browsers/firefox.js';
import { personAt } from '../../scripts/browsers/person.js';
import { launchOptions } from '../../scripts/chromium.js';
import { serve } from '../../scripts/serve.js';
import { sit } from '../table/sit';
import {
  button,
  dialog,
  expect,
  field,
  group,
  hand,
  LAPTOP,
  openRecords,
  said,
  sheet,
  show,
  tap,
  test,
  trySample,
} from './app';
import { film, pointAt } from './camera';

const FILM = join(tmpdir(), `saga-table-camera-${process.pid}.y4m`);
const usual = launchOptions();
const alone = Object.values(networkInterfaces())
  .flat()
  .every(({ internal }) => internal);

test.skip(
  !alone || !process.env.OWN_NETWORK,
  'Needs a network namespace with only loopback, which `npm run test:long` makes.',
);
// One test takes the network away.
test.describe.configure({ mode: 'default' });
test.use({
  launchOptions: {
    ...usual,
    args: [
      ...usual.args,
      '--allow-loopback-in-peer-connection',
      '--disable-features=WebRtcHideLocalIpsWithMdns',
      '--use-fake-device-for-media-stream',
      `--use-file-for-fake-video-capture=${FILM}`,
    ],
  },
});
test.beforeEach(() => film(FILM));
test.afterAll(() => rmSync(FILM, { force: true }));

const CAMERA = { permissions: ['camera'] };
const network = (state) => execFileSync('ip', ['link', 'set', 'lo', state]);
const board = (page) => group(page, 'Fight');
const fighter = (page, name) => button(board(page), new RegExp(`^${name},`));
const cutOff = (page) => page.getByText(/^Cut off from the table/);
const codeOn = (page, label) => dialog(page).locator('input[readonly]').and(field(page, label)).inputValue();

async function scan(reader, shower, label) {
  await pointAt(FILM, shower.getByRole('img', { name: `QR code: ${label}` }));
  await tap(reader, 'Scan the code');
}

async function paste(page, text) {
  await dialog(page).getByPlaceholder('Paste it here').fill(text);
  await dialog(page).getByPlaceholder('Paste it here').press('Enter');
}

/** Both have their dialogs open. */
async function link(gm, player) {
  await scan(player, gm, 'GM’s code');
  await scan(gm, player, 'Your reply');
  await expect(player.getByRole('dialog')).toHaveCount(0);
}

async function takeSeat(gm, player, character) {
  await field(player, 'Your name').fill(`Player of ${character}`);
  await tap(player, 'Join');
  await tap(gm, 'Admit');
  await tap(player, character);
  await expect(sheet(player)).toContainText(character);
}

/** Phones that have the app for offline use, from a server that has since stopped. */
async function installed(device, count) {
  const { origin, stop } = await serve();
  const phones = [];
  while (phones.length < count) {
    const phone = await device({ ...CAMERA, serviceWorkers: 'allow' });
    await phone.goto(origin);
    await expect(phone.getByText('Ready offline')).toBeVisible({ timeout: 60_000 });
    phones.push(phone);
  }
  await stop();
  for (const phone of phones) await phone.reload();
  return { phones, url: `${origin}/` };
}

for (const [game, heroes, foe] of [
  ['dice', ['Wren Ashdown', 'Bram Hollis'], 'Bridge Troll'],
  ['cards', ['Isolde Marsh', 'Tobias Finch'], 'The Ferryman'],
]) {
  test(`three offline phones fight with ${game}, with no server running`, async ({ device }) => {
    const { records } = sit(game);
    // No luck can drop the foe before its turn.
    Object.assign(records.sheets[2], {
      counters: [{ id: 'health', name: 'Health', value: 999, max: 999 }],
      healthId: 'health',
    });
    const { phones, url } = await installed(device, 3);
    const [gm, ...players] = phones;
    await openRecords(gm, records, url);
    await tap(gm, 'Invite players');
    await expect(dialog(gm)).toContainText('does not answer');
    await tap(gm, 'Link directly');
    for (const [index, player] of players.entries()) {
      await tap(player, 'Join a table');
      await link(gm, player);
      await takeSeat(gm, player, heroes[index]);
    }
    await tap(gm, 'Close');
    await expect(gm.getByRole('list', { name: 'Seats' }).getByText('Connected')).toHaveCount(2);
    await tap(gm, 'Close');

    async function act(page, name) {
      if (game === 'cards') await hand(page).first().click();
      await tap(page, name);
    }
    await show(gm, 'GM');
    await tap(gm, 'Start a fight', 'Begin');
    for (const [index, player] of players.entries()) {
      await expect(board(player).getByRole('heading')).toHaveText('Round 1 Your turn');
      await fighter(player, foe).click();
      await act(player, game === 'dice' ? 'Roll' : 'Play');
      for (const page of phones)
        await expect(said(page)).toHaveText(new RegExp(`^${heroes[index]}: .* against ${foe}.*(Hit|Miss)`));
    }
    await expect(board(gm).getByRole('heading')).toContainText(`${foe}’s turn`);
    await fighter(gm, heroes[1]).click();
    await tap(gm, game === 'dice' ? 'Roll' : 'Attack');
    await button(players[1], 'Defend').waitFor();
    await act(players[1], 'Defend');
    for (const page of phones)
      await expect(said(page)).toHaveText(new RegExp(`^${foe}: .* against ${heroes[1]}.*(Hit|Miss)`));
    await expect(gm.getByText(/relay.* is out of reach/)).toHaveCount(0);
    await tap(gm, 'End the fight');
    for (const page of phones) await expect(board(page)).toHaveCount(0);
  });
}

test('a gap mends by itself, and after a reload of either side one rescan returns the seat and its edits', async ({
  device,
}) => {
  const {
    phones: [gm, player],
    url,
  } = await installed(device, 2);
  await openRecords(gm, sit('dice').records, url);
  await tap(gm, 'Invite players', 'Link directly');
  await tap(player, 'Join a table');
  await link(gm, player);
  await takeSeat(gm, player, 'Wren Ashdown');
  await tap(gm, 'Close', 'Close');
  await tap(player, 'Edit');

  async function editWhileCutOff(name) {
    await expect(cutOff(player)).toBeVisible({ timeout: 45_000 });
    await field(player, 'Name').first().fill(name);
    await expect(cutOff(player)).toContainText('will be sent on return');
  }
  async function arrives(name) {
    await expect(sheet(gm).getByRole('heading', { level: 2 })).toContainText(name, { timeout: 45_000 });
    await expect(cutOff(player)).toHaveCount(0);
  }
  network('down');
  await editWhileCutOff('Wren of the Gap').finally(() => network('up'));
  await arrives('Wren of the Gap');

  for (const [page, name] of [
    [gm, 'Wren Again'],
    [player, 'Wren Once More'],
  ]) {
    await page.reload();
    await editWhileCutOff(name);
    await player.reload();
    await tap(gm, 'Invite players', 'Link directly');
    await tap(player, 'Link directly');
    await link(gm, player);
    await tap(gm, 'Close');
    await expect(gm.getByRole('list', { name: 'Seats' }).getByRole('listitem')).toHaveCount(1);
    await tap(gm, 'Close');
    await arrives(name);
  }
});

test('pasted codes link a guest beside a relayed one, and a wrong, cut-short or stale code says so', async ({
  device,
}) => {
  const { origin, stop } = await serve();
  const [gm, near, late, far] = [
    await device({ ...CAMERA, viewport: { width: 1440, height: 900 } }),
    await device(CAMERA),
    await device(CAMERA),
    await device(),
  ];
  await openRecords(gm, sit('dice').records, `${origin}/`);
  await tap(gm, 'Invite players');
  await far.goto(await field(gm, 'Invite link').inputValue());
  await takeSeat(gm, far, 'Bram Hollis');
  await tap(gm, 'Link directly');
  const code = await codeOn(gm, 'GM’s code');
  await paste(gm, code);
  await expect(dialog(gm).getByRole('alert')).toContainText('That is a GM’s code');

  // Two players take the same code, and the one who is scanned first has it.
  for (const page of [late, near]) {
    await page.goto(origin);
    await tap(page, 'Join a table');
    await paste(page, code.slice(0, -20));
    await expect(dialog(page).getByRole('alert')).toContainText('cut short');
    await paste(page, code);
    await field(page, 'Your reply').waitFor();
  }
  await paste(gm, await codeOn(near, 'Your reply'));
  await expect(near.getByRole('dialog')).toHaveCount(0);
  await takeSeat(gm, near, 'Wren Ashdown');
  await paste(gm, await codeOn(late, 'Your reply'));
  await expect(dialog(gm).getByRole('alert')).toContainText('earlier code');

  await tap(gm, 'Close');
  const connected = gm.getByRole('list', { name: 'Seats' }).getByText('Connected');
  await expect(connected).toHaveCount(2);
  await stop();
  await expect(cutOff(far)).toBeVisible();
  await expect(connected).toHaveCount(1);
  await expect(cutOff(near)).toHaveCount(0);
  await expect(dialog(gm)).toContainText('Only direct links reach this table');
});

test('a guest who links directly while the relay is down keeps that relay for later', async ({ device }) => {
  const { origin, port, stop } = await serve();
  const [gm, player] = [await device(CAMERA), await device(CAMERA)];
  await openRecords(gm, sit('dice').records, `${origin}/`);
  await tap(gm, 'Invite players');
  await player.goto(await field(gm, 'Invite link').inputValue());
  await takeSeat(gm, player, 'Wren Ashdown');
  await stop();
  await expect(dialog(gm)).toContainText('The relay is out of reach');
  for (const page of [gm, player]) await tap(page, 'Link directly');
  await paste(player, await codeOn(gm, 'GM’s code'));
  await paste(gm, await codeOn(player, 'Your reply'));
  await expect(player).toHaveURL(/\.direct\//);
  await expect(gm.getByText('Connected')).toHaveCount(1);

  const again = await serve({ port });
  await gm.reload();
  await player.goto(`${origin}/#/`);
  await player.getByRole('list', { name: 'Joined tables' }).getByRole('link').click();
  await player.reload();
  await tap(gm, 'Invite players');
  await expect(gm.getByText('Connected')).toHaveCount(1);
  await again.stop();
});

// A code holds a few fields, from which each browser's description of the link is written anew.
test.describe('with Firefox at the other end', () => {
  test.skip(firefox.missing() !== null, 'Needs Firefox.');
  const ROLLED = /^Bram Hollis: Herblore.*\d/;
  const codeIn = async (person) => /SAGA-\S+/.exec(await person.sees('dialog[open] input[readonly]', /SAGA-/))[0];
  let fox;
  test.beforeEach(async ({ baseURL }) => {
    const profile = test.info().outputPath('firefox');
    mkdirSync(profile);
    fox = personAt(await firefox.open(profile, LAPTOP), baseURL);
  });
  test.afterEach(() => fox.expectNoFaults().finally(fox.close));

  test('a player’s roll reaches its GM', async ({ device }) => {
    const player = await device(CAMERA);
    await fox.visit('#/try/dice');
    await fox.tap('Invite players', 'Link directly');
    await player.goto('./');
    await tap(player, 'Join a table');
    await paste(player, await codeIn(fox));
    await fox.type('Player’s reply', await codeOn(player, 'Your reply'));
    await fox.tap('Link');
    await field(player, 'Your name').fill('Pat');
    await tap(player, 'Join');
    await fox.tap('Admit');
    await tap(player, 'Bram Hollis', /^Herblore/, 'Roll');
    await expect(said(player)).toHaveText(await fox.sees('[aria-label="Latest result"]', ROLLED));
  });

  test('its player’s roll reaches the GM', async ({ device }) => {
    const gm = await device(CAMERA);
    await trySample(gm, 'dice');
    await tap(gm, 'Invite players', 'Link directly');
    await fox.visit();
    await fox.tap('Join a table');
    await fox.type('Invite link', await codeOn(gm, 'GM’s code'));
    await fox.tap('Open');
    await paste(gm, await codeIn(fox));
    await fox.type('Your name', 'Pat');
    await fox.tap('Join');
    await tap(gm, 'Admit');
    await fox.tap('Bram Hollis', /^Herblore/, 'Roll');
    await expect(said(gm)).toHaveText(await fox.sees('[aria-label="Latest result"]', ROLLED));
  });
});
