import { expect, test } from 'vitest';
import { tablePath } from '../../../src/store/device/route';
import { Moves } from '../../../src/store/library/moves';
import { Hosting } from '../../../src/store/link/hosting';
import { Joining } from '../../../src/store/link/joining';
import { Transports } from '../../../src/store/link/transports';
import { Advancing } from '../../../src/store/table/advancing';
import { Sheets } from '../../../src/store/table/sheets';
import { improvementsFor } from '../../../src/table/heroes/improvements';
import { experienceOf } from '../../../src/table/model/counter';
import { byId } from '../../../src/table/model/ids';
import { seatGuest } from '../../app/guests';
import { caughtUp, handOn } from '../../app/moving';
import { settle } from '../../app/settle';
import { startApp } from '../../app/start-app';
import { wires } from '../../link/direct/wires';
import { sit } from '../../table/sit';
import { until } from '../../until';

async function table() {
  const laptop = await startApp({ records: sit('dice').records });
  const ana = await seatGuest(laptop, 'wren');
  return { laptop, ana, phone: await startApp({ transport: laptop.transport }), id: laptop.view().id };
}

const earn = (app, amount) => app.get(Sheets).count('wren', { counterId: 'experience', how: 'by', amount });
const storedWren = async (app) => byId((await app.stored())[0].sheets, 'wren');
const earned = async (app) => experienceOf(await storedWren(app)).value;

test('every tab stops sharing while the table leaves, and shares again if the move fails', async () => {
  const { laptop, ana, id } = await table();
  const tab = await startApp({ browser: laptop.browser, transport: laptop.transport, path: tablePath(id) });
  await until(() => expect(tab.state(Hosting).room).not.toBeNull());
  const before = await earned(laptop);
  await laptop.get(Moves).freeze(id);
  await settle();
  for (const app of [laptop, tab]) expect(app.state(Hosting)).toMatchObject({ room: null, elsewhere: true });
  expect(ana.state(Joining)).toMatchObject({ travelled: true, guest: { online: false } });
  await earn(ana, 2);
  await laptop.get(Moves).thaw(id);
  await caughtUp(ana);
  expect([await earned(laptop), ana.state(Joining).travelled]).toEqual([before + 2, false]);
});

test('an edit that reaches a frozen table is kept, and not handed back', async () => {
  const { laptop, ana, phone, id } = await table();
  const before = await earned(laptop);
  laptop.transport.hold('guest');
  await earn(ana, 2);
  await settle();
  const freezing = laptop.get(Moves).freeze(id);
  laptop.transport.release();
  await freezing;
  await settle();
  expect(ana.state(Joining).guest).toMatchObject({ waitingEdits: 1, handedBack: [] });
  await handOn(laptop, phone);
  await caughtUp(ana);
  expect([await earned(laptop), await earned(phone)]).toEqual([before, before + 2]);
});

test('a purchase whose answer was lost in a move counts once, there and back', async () => {
  const { laptop, ana, phone } = await table();
  await earn(ana, 7);
  await caughtUp(ana);
  const { rank } = byId(ana.sheetOf('wren').skills, 'notice');
  const buy = () => {
    const sheet = ana.sheetOf('wren');
    return ana.get(Advancing).buy(sheet, byId(improvementsFor(ana.view(), sheet), 'skill:notice'));
  };
  laptop.transport.hold('host');
  await buy();
  await settle();
  expect((await storedWren(laptop)).spent).toBe(1);
  laptop.transport.cut();
  laptop.transport.release();
  await handOn(laptop, phone);
  await buy();
  laptop.transport.restore();
  await caughtUp(ana);
  await handOn(phone, laptop);
  await earn(ana, 1);
  await caughtUp(ana);
  const sheet = await storedWren(laptop);
  expect([sheet.spent, byId(sheet.skills, 'notice').rank]).toEqual([2, rank + 2]);
  expect(ana.sheetOf('wren')).toEqual(sheet);
  expect(ana.state(Joining).guest.handedBack).toEqual([]);
  expect(laptop.state(Hosting)).toMatchObject({ waiting: [], rival: null, connectedTokens: [expect.anything()] });
  expect(phone.state(Hosting)).toMatchObject({ room: null, elsewhere: true });
});

test('a directly linked player is let go, and finds the new device through the relay', async () => {
  const { laptop, ana, phone } = await table();
  const { room } = laptop.state(Hosting);
  const { pipes } = wires();
  laptop.get(Transports).toGuests.add(room, pipes[0]);
  ana.get(Transports).toHosts.add(room, pipes[1]);
  await until(() => expect(laptop.state(Hosting).directTokens).toHaveLength(1));
  await handOn(laptop, phone);
  await until(() => expect(phone.state(Hosting).connectedTokens).toHaveLength(1));
});
