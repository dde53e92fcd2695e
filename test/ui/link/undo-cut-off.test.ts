import { expect, test } from 'vitest';
import { Joining } from '../../../src/store/link/joining';
import { seatGuest } from '../../app/guests';
import { settle } from '../../app/settle';
import { showApp } from '../../app/show-app';
import { sit } from '../../table/sit';
import { until } from '../../until';

const skills = (app) => app.sheetOf('wren').skills.map(({ name }) => name);

async function editing() {
  const gm = await showApp({ records: sit('dice').records });
  const ana = await seatGuest(gm, 'wren', { open: showApp });
  await ana.tap('Edit');
  async function cut() {
    gm.transport.cut();
    await settle();
    gm.transport.release();
  }
  async function restore(app = ana) {
    gm.transport.restore();
    await until(() => expect(app.state(Joining).guest).toMatchObject({ online: true, waitingEdits: 0 }));
    await settle();
  }
  return { gm, ana, cut, restore, all: skills(gm) };
}

test('an edit that is made and undone while cut off never reaches the table', async () => {
  const { gm, ana, cut, restore, all } = await editing();
  await cut();
  await ana.tap('Remove Notice');
  expect(skills(ana)).not.toContain('Notice');
  await ana.tap('Undo');
  expect([skills(ana), ana.state(Joining).guest.waitingEdits]).toEqual([all, 0]);
  await restore();
  expect([skills(gm), skills(ana)]).toEqual([all, all]);
});

test('an edit whose answer was lost is undone at once, through a reload, and at the table on return', async () => {
  const { gm, ana, cut, restore, all } = await editing();
  gm.transport.hold('host');
  await ana.tap('Remove Notice');
  await cut();
  expect(skills(gm)).not.toContain('Notice');
  await ana.tap('Undo');
  expect(skills(ana)).toEqual(all);
  const again = await ana.reload();
  expect(skills(again)).toEqual(all);
  await restore(again);
  expect([skills(gm), skills(again)]).toEqual([all, all]);
});

test('the Undo of an edit that the table has taken shows at once, and waits for the link', async () => {
  const { gm, ana, cut, restore, all } = await editing();
  await ana.tap('Remove Notice');
  await cut();
  await ana.tap('Undo');
  expect(skills(ana)).toEqual(all);
  expect([ana.view().undo, ana.state(Joining).guest.waitingEdits]).toEqual([null, 1]);
  await restore();
  expect([skills(gm), skills(ana)]).toEqual([all, all]);
});

test('the menu undoes waiting edits, the last first', async () => {
  const { gm, ana, cut, restore, all } = await editing();
  await cut();
  await ana.tap('Remove Notice', 'Remove Swordplay', 'Menu');
  await ana.dialog().tap(/^Undo removing/);
  const left = all.filter((name) => name !== 'Notice');
  expect(skills(ana)).toEqual(left);
  await restore();
  expect(skills(gm)).toEqual(left);
});
