import { expect, test } from 'vitest';
import { Moves } from '../../../src/store/library/moves';
import { Hosting, invitePath } from '../../../src/store/link/hosting';
import { Joining } from '../../../src/store/link/joining';
import { Sheets } from '../../../src/store/table/sheets';
import { byId } from '../../../src/table/model/ids';
import { inviteOf, seatGuest } from '../../app/guests';
import { caughtUp, handOn } from '../../app/moving';
import { showApp } from '../../app/show-app';
import { startApp } from '../../app/start-app';
import { memoryTransport } from '../../link/transport/memory-transport';
import { sit } from '../../table/sit';
import { until } from '../../until';

const write = (app, concept) => app.get(Sheets).edit({ characterId: 'wren', row: null }, 'concept', concept);
const conceptAt = async (app) => byId((await app.stored())[0].sheets, 'wren').concept;
const copies = (gm) => gm.in('region', 'Two copies of this table').text();

test('a player who cannot reach the new device is told, and one scan returns their seat and edits', async () => {
  const relay = 'https://relay.example/';
  const relays = { [relay]: memoryTransport() };
  const laptop = await startApp({ records: sit('dice').records });
  let ana = await seatGuest(laptop, 'wren', { open: showApp, relays });
  const phone = await startApp({ relays, relay });
  await handOn(laptop, phone);
  await write(ana, 'Left behind');
  ana = await ana.reload();
  expect(ana.texts('alert')).toEqual([expect.stringContaining('The GM has moved it to another device')]);
  await ana.tap(ana.one('link', 'Scan the invite'));
  await ana.fill('Invite link', `${relay}#${invitePath(await inviteOf(phone))}`);
  await ana.tap('Open');
  await caughtUp(ana);
  expect([await conceptAt(phone), ana.texts('alert')]).toEqual(['Left behind', []]);
});

test('two devices that run one table each say what both have, with no player there', async () => {
  const laptop = await showApp({ records: sit('dice').records });
  await inviteOf(laptop);
  const other = await showApp({ transport: laptop.transport });
  await handOn(laptop, other);
  await other.write('Only here');
  await laptop.get(Moves).takeUp(laptop.view().id);
  await until(() => expect(copies(laptop)).toMatch(/is running.*follow this one.*no entries.*The other: 1 entry/));
  await until(() => expect(copies(other)).toMatch(/is running.*follow that one.*1 entry.*The other: no entries/));
  await other.tap('Bring the players here');
  await until(() => expect(copies(laptop)).toContain('follow that one'));
  await laptop.stop();
  await until(() => expect(other.state(Hosting).rival).toBeNull());
});

test('players follow an old copy once the GM says so, though the lost device was generations ahead', async () => {
  const laptop = await showApp({ records: sit('dice').records });
  const { transport } = laptop;
  let ana = await seatGuest(laptop, 'wren', { open: showApp });
  const [phone, tablet] = [await startApp({ transport }), await startApp({ transport })];
  await handOn(laptop, phone);
  await handOn(phone, tablet);
  await handOn(tablet, phone);
  await caughtUp(ana);
  await write(ana, 'On the lost phone');
  await ana.show('Log');
  await ana.write('A lost line');
  await caughtUp(ana);
  await phone.stop();
  ana = await ana.reload();
  await ana.get(Sheets).edit({ characterId: 'wren', row: null }, 'notes', 'Waiting');

  await laptop.get(Moves).takeUp(laptop.view().id);
  await until(() => expect(copies(laptop)).toMatch(/has run.*follow that one.*The other: 1 entry/));
  await until(() => expect(ana.text()).toContain('The GM has two copies of it'));
  expect(ana.state(Joining).guest.waitingEdits).toBe(1);
  await laptop.tap('Bring the players here');
  await caughtUp(ana);
  expect(laptop.all('region', 'Two copies of this table')).toEqual([]);
  expect(byId((await laptop.stored())[0].sheets, 'wren').notes).toBe('Waiting');
  expect(ana.entries()).toEqual([]);
  expect(ana.text()).toContain('The GM now runs another copy of the table');
  expect(ana.state(Joining).guest.handedBack).toMatchObject([
    { character: { sheet: { concept: 'On the lost phone' } } },
  ]);
});
