import { serve } from '../../scripts/serve.js';
import { sit } from '../table/sit';
import { button, expect, field, log, openRecords, said, show, tap, test } from './app';

const words = (page) => page.getByRole('list', { name: 'Words to check' }).getByRole('listitem');

/** `open` takes the link to the other device. */
async function move(from, to, open) {
  await tap(from, 'Menu', 'Continue on another device');
  await open(await field(from, 'Link to move the table').inputValue());
  await expect(words(from)).toHaveCount(4);
  await expect(words(to)).toHaveText(await words(from).allTextContents());
  await tap(from, 'Move the table');
  await expect(from.getByText('The table now runs on the other device.')).toBeVisible();
  await button(to, 'Menu').waitFor();
  await tap(from, 'Close');
}

async function rollFor(gm, player, skill, count) {
  await show(player, 'Sheet');
  await tap(player, new RegExp(`^${skill}`), 'Roll');
  await expect(said(gm)).toContainText(skill);
  await show(gm, 'Log');
  await expect(log(gm).filter({ hasText: /Swordplay|Notice/ })).toHaveCount(count);
}

test(
  'a table goes from a laptop to a phone and back, and its player keeps their seat',
  { tag: '@long' },
  async ({ page, device }) => {
    const server = await serve();
    const [laptop, phone, player] = [page, await device(), await device()];
    const site = `http://table.test:${server.port}/`;
    await openRecords(laptop, sit('dice').records, site);
    await tap(laptop, 'Invite players');
    await player.goto(await field(laptop, 'Invite link').inputValue());
    await field(player, 'Your name').fill('Ana');
    await tap(player, 'Join');
    await tap(laptop, 'Admit', 'Close');
    await tap(player, 'Wren Ashdown');

    await move(laptop, phone, async (link) => {
      await phone.goto(link);
      await expect(phone.getByText(/kept under table\.test/)).toBeVisible();
    });
    await rollFor(phone, player, 'Swordplay', 1);

    await move(phone, laptop, async (link) => {
      await laptop.goto(`${site}#/join`);
      await field(laptop, 'Invite link').fill(link);
      await tap(laptop, 'Open');
    });
    await rollFor(laptop, player, 'Notice', 2);
    await server.stop();
  },
);
