import { expect, test } from 'vitest';
import { PROTOCOL } from '../../../src/link/protocol/messages';
import { deviceRecord } from '../../../src/storage/database/device-record';
import { seatingKey } from '../../../src/storage/database/tables';
import { tablePath } from '../../../src/store/device/route';
import { Hosting } from '../../../src/store/link/hosting';
import { Joining } from '../../../src/store/link/joining';
import { SeatList } from '../../../src/store/link/seat-list';
import { TableSettings } from '../../../src/store/table/settings';
import { Sheets } from '../../../src/store/table/sheets';
import { inviteOf, seatGuest } from '../../app/guests';
import { settle } from '../../app/settle';
import { startApp } from '../../app/start-app';
import { hostSaying } from '../../link/linked-table';
import { player, sit } from '../../table/sit';
import { until } from '../../until';

async function seated(as = 'wren') {
  const host = await startApp({ records: sit('dice').records });
  return { host, guest: await seatGuest(host, as) };
}

const write = (guest, concept) => guest.get(Sheets).edit({ characterId: 'wren', row: null }, 'concept', concept);
const standing = (guest) => guest.state(Joining).guest;

test('a guest claims a character, and its edit reaches the host', async () => {
  const { host, guest } = await seated(null);
  guest.get(Joining).claim('wren');
  await settle();
  expect(guest.view()).toMatchObject({ seat: player('wren'), gm: null });
  await write(guest, 'Ferrywoman');
  await settle();
  expect(host.sheetOf('wren').concept).toBe('Ferrywoman');
});

test('a removed guest keeps its sheet', async () => {
  const { host, guest } = await seated();
  await host.get(SeatList).turnAway(host.state(Hosting).seating.guests[0].token);
  await settle();
  expect(standing(guest).standing).toBe('removed');
  expect(guest.get(Joining).ownCharacter().sheet.name).toBe('Wren Ashdown');
});

test('a host that reloads takes its guests back, even after the link was replaced', async () => {
  const { host, guest } = await seated();
  await host.get(SeatList).replaceLink();
  const again = await host.reload();
  await again.get(TableSettings).rename('Friday');
  await until(() => expect(guest.view().name).toBe('Friday'));
});

test('stopping in a second tab stops the first', async () => {
  const { host, guest } = await seated();
  const second = await startApp({ browser: host.browser, transport: host.transport, path: tablePath(host.view().id) });
  // A tab has nothing to stop until it has opened the table and begun to share it.
  await until(() => expect(second.state(Hosting).seating).not.toBeNull());
  second.get(Hosting).stop();
  await settle();
  expect(host.state(Hosting)).toMatchObject({ room: null, seating: null });
  await until(() => expect(standing(guest).online).toBe(false));
});

test('a guest of an older version is told to reload, and its waiting edit arrives once it has', async () => {
  const { host, guest } = await seated();
  const invite = await inviteOf(host);
  host.get(Hosting).stop();
  await settle();
  await write(guest, 'Written while away');

  const [{ table }] = await host.stored();
  const seating = await deviceRecord(host.stores.surroundings.database, seatingKey(table.id)).read();
  const later = await hostSaying(host.transport, seating, { protocol: PROTOCOL + 1 });
  await until(() => expect(standing(guest)).toMatchObject({ standing: 'outdated', waitingEdits: 1 }));
  later.close();

  const reloaded = await guest.reload();
  await reloaded.get(Joining).resume(invite);
  await host.get(Hosting).start();
  await until(() => expect(standing(reloaded)).toMatchObject({ standing: 'seated', online: true, waitingEdits: 0 }));
  await until(() => expect(host.sheetOf('wren').concept).toBe('Written while away'));
});
