import { expect, test, vi } from 'vitest';
import { readCustody } from '../../../src/storage/database/custody';
import { Address } from '../../../src/store/device/address';
import { Joining } from '../../../src/store/link/joining';
import { MovingIn } from '../../../src/store/link/moving-in';
import { MovingOut } from '../../../src/store/link/moving-out';
import { seatGuest } from '../../app/guests';
import { settle } from '../../app/settle';
import { showApp } from '../../app/show-app';
import { player, sit } from '../../table/sit';
import { until } from '../../until';

const LAPTOP = 'http://192.168.1.9:7242';
const words = (app) => app.in('list', 'Words to check').texts('listitem');
const custodyOf = async (app, id) => (await readCustody(app.stores.surroundings.database, id)).state;
const atTable = (app) => until(() => expect(app.state(Address).route.screen).toBe('table')).then(settle);

async function linkFrom(gm) {
  await gm.tap('Menu', 'Continue on another device');
  return (await until(() => gm.field('Link to move the table'))).value;
}

async function paste(app, link) {
  await app.go('/join');
  await app.fill('Invite link', link);
  await app.tap('Open');
}

/** A laptop that shows the link, and a phone that has opened it. */
async function met(game = 'dice', before = () => undefined) {
  const laptop = await showApp({ records: sit(game).records, origin: LAPTOP });
  const guest = await before(laptop);
  const link = await linkFrom(laptop);
  const open = () => showApp({ transport: laptop.transport, origin: LAPTOP, path: new URL(link).hash.slice(1) });
  return { laptop, phone: await open(), open, guest, id: laptop.view().id };
}

/** Cuts the line as one device reaches a step. */
function cutAt(app, Kind, step) {
  const stop = app.get(Kind).state.subscribe(({ progress }) => {
    if (progress.step !== step) return;
    stop();
    app.transport.cut();
  });
}

test.each([
  ['dice', 'wren'],
  ['cards', 'isolde'],
])('a table of %s goes to another device and back, and its player keeps their seat', async (game, hero) => {
  const { laptop, phone, guest, id } = await met(game, (gm) => seatGuest(gm, hero));
  expect(words(phone)).toEqual(words(laptop));
  expect(phone.text()).toContain('kept under 192.168.1.9:7242, on plain http');
  expect(await phone.stored()).toEqual([]);
  await laptop.tap('Move the table');
  await atTable(phone);
  expect(laptop.dialog().text()).toContain('The table now runs on the other device.');
  expect([await custodyOf(laptop, id), await custodyOf(phone, id)]).toEqual(['gone', 'here']);
  await phone.write('Written on the phone');
  await until(() => expect(JSON.stringify(guest.entries())).toContain('Written on the phone'));

  await laptop.tap('Close');
  await paste(laptop, await linkFrom(phone));
  expect(words(laptop)).toEqual(words(phone));
  await phone.tap('Move the table');
  await atTable(laptop);
  await laptop.write('Back on the laptop');
  await until(() => expect(JSON.stringify(guest.entries())).toContain('Back on the laptop'));
  expect(laptop.log().slice(0, 2).join()).toMatch(/Back on the laptop.*Written on the phone/);
  expect([await custodyOf(laptop, id), await custodyOf(phone, id)]).toEqual(['here', 'gone']);
  expect([(await laptop.stored()).length, guest.view().seat]).toEqual([1, player(hero)]);
  expect(guest.state(Joining).guest.online).toBe(true);
});

test('a second device is refused, and the first is still known after a reload', async () => {
  const { laptop, phone, open } = await met();
  expect((await open()).texts('alert')).toEqual([expect.stringContaining('works only once')]);
  const reloaded = await phone.reload();
  expect(words(reloaded)).toEqual(words(laptop));
  await laptop.tap('Move the table');
  await atTable(reloaded);
});

test('an expired link says so on both devices, and a new one can be made', async () => {
  const { laptop, phone } = await met();
  const later = vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 6 * 60_000);
  await laptop.tap('Move the table');
  later.mockRestore();
  for (const app of [laptop.dialog(), phone]) expect(app.texts('alert').join()).toContain('This link has expired.');
  await laptop.tap('Make a new link');
  await paste(phone, laptop.field('Link to move the table').value);
  expect(words(phone)).toEqual(words(laptop));
});

test('either device can cancel', async () => {
  const first = await met();
  await first.phone.tap('Cancel');
  expect(first.laptop.dialog().text()).toContain('called off on the new device. The table stays here.');

  const { laptop, phone, id } = await met();
  cutAt(phone, MovingIn, 'sending');
  await laptop.tap('Move the table');
  await until(() => expect(laptop.dialog().text()).toContain('Out of touch with the other device'));
  expect(await custodyOf(laptop, id)).toBe('leaving');
  await laptop.tap('Cancel the move');
  laptop.transport.restore();
  await until(() => expect(phone.text()).toContain('The GM called the move off.'));
  expect([await custodyOf(laptop, id), await phone.stored()]).toEqual(['here', []]);
});

test.each([
  ['packing', MovingIn, 'here', undefined],
  ['sending', MovingIn, 'here', undefined],
  ['handing', MovingIn, 'here', 'arrived'],
  ['handing', MovingOut, 'gone', 'arrived'],
])('cut at %s (case %#) with the sender reloaded, the copies are as they were left', async (step, Kind, old, copy) => {
  const { laptop, phone, id } = await met();
  const cutter = Kind === MovingIn ? phone : laptop;
  cutAt(cutter, Kind, step);
  await laptop.tap('Move the table');
  await until(() => expect(cutter.state(Kind).progress).toMatchObject({ step, connected: false }));
  const reloaded = await laptop.reload();
  laptop.transport.restore();
  await settle();
  expect(await custodyOf(reloaded, id)).toBe(old);
  if (!copy) return expect(await phone.stored()).toEqual([]);
  expect(await custodyOf(phone, id)).toBe(copy);
  expect(phone.one('link', 'See the copy here').getAttribute('href')).toBe(`#/table/${id}`);
});

test.each([
  ['sending', MovingIn],
  ['handing', MovingIn],
  ['handing', MovingOut],
])('cut at %s (case %#) with the receiver reloaded, the move is finished', async (step, Kind) => {
  const { laptop, phone, id } = await met();
  const cutter = Kind === MovingIn ? phone : laptop;
  cutAt(cutter, Kind, step);
  await laptop.tap('Move the table');
  await until(() => expect(cutter.state(Kind).progress).toMatchObject({ step, connected: false }));
  const reloaded = await phone.reload();
  laptop.transport.restore();
  await atTable(reloaded);
  expect([await custodyOf(laptop, id), await custodyOf(reloaded, id)]).toEqual(['gone', 'here']);
  expect(await reloaded.stored()).toHaveLength(1);
});

test('an https app says why it cannot use a laptop’s link, and a cut link says so', async () => {
  const link = await linkFrom(await showApp({ records: sit('dice').records, origin: LAPTOP }));
  const phone = await showApp({ origin: 'https://app.example' });
  await paste(phone, link);
  expect(phone.text()).toContain('choose Link directly on the other device');
  expect(phone.one('link', /^Open it at/).href).toBe(link);
  await phone.go(new URL(link).hash.slice(1, -5));
  expect(phone.text()).toContain('cut short');
});

test('a static host offers a direct link and a file', async () => {
  const prepare = (page) => (page.fetch = async () => ({ json: async () => ({ relay: false, addresses: [] }) }));
  const gm = await showApp({ records: sit('dice').records, origin: 'https://app.example', prepare });
  await gm.tap('Menu', 'Continue on another device');
  expect(gm.dialog().text()).toMatch(/has no relay.*Move by a file/);
  await gm.tap('Link directly');
  expect(gm.dialog().texts('alert')).toEqual([expect.stringContaining('could not make a direct link')]);
});
