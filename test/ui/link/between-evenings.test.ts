import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Hosting } from '../../../src/store/link/hosting';
import { Attachments } from '../../../src/store/table/attachments';
import { OpenTable } from '../../../src/store/table/open-table';
import { byId } from '../../../src/table/model/ids';
import { caughtUp } from '../../app/moving';
import { showScene } from '../../app/scene';
import { settle } from '../../app/settle';
import { jpeg, pageCommands, show } from '../../table/pictures';
import { sit } from '../../table/sit';

const ending = { type: 'endSession', session: 1, recap: 'The bridge fell.', experience: 9, rested: false };
const heroOf = (at) => at.records.table.roster.find(({ npc }) => !npc).id;

async function later(minutes, app) {
  vi.setSystemTime(Date.now() + minutes * 60_000);
  onTestFinished(() => void vi.useRealTimers());
  app.page.dispatchEvent(new app.page.Event('online'));
  await settle();
}

/** A player at home, who has reloaded with no network since the session ended. */
async function atHome(at) {
  const [gm, phone] = await showScene(at, heroOf(at));
  await gm.get(OpenTable).send({ ...ending, awardedIds: [heroOf(at)] });
  await settle();
  gm.transport.cut();
  return { gm, ana: await phone.reload() };
}

test('a player at home is told when the table met, spends experience, and the GM gets it next time', async () => {
  const { gm, ana } = await atHome(sit('dice'));
  const today = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium' }).format(Date.now());
  expect(ana.text()).toContain(`The table last met on ${today}. Changes go to the GM next time.`);
  expect(ana.all('article', 'Recap')).toEqual([]);
  await ana.tap(/^Swordplay/, 'Roll');
  expect(ana.toast()).toMatchObject({ text: expect.stringContaining('for next time'), refusal: false });
  await ana.tap(/^Spend experience/);
  await ana.tap(ana.dialog().all('button', /Notice/)[0], 'Close');
  expect(ana.text()).toContain('1 change goes to the GM next time');
  expect(ana.texts('alert')).toEqual([]);
  gm.transport.restore();
  await caughtUp(ana);
  expect(byId((await gm.stored())[0].sheets, 'wren').spent).toBe(1);
  expect(ana.text()).not.toContain('last met');
});

test('the hand, and handouts and clues that were never opened, are there after a reload', async () => {
  const at = sit('cards');
  const picture = jpeg('map');
  for (const intent of pageCommands('Map', 'North is up.', picture)) at.send(intent);
  at.send(show('Map')).send(show('Map', 'Wet boots', 'clue'));
  for (const { id } of at.records.table.handouts) at.send({ type: 'putAway', handoutId: id });
  const { ana } = await atHome(at);
  expect(ana.hand().length).toBeGreaterThan(0);
  const ids = ana.view().handouts.flatMap(({ textId, pictureId }) => [textId, pictureId].filter(Boolean));
  const kept = await Promise.all(ids.map((id) => ana.get(Attachments).read(id)));
  expect(kept).toEqual(expect.arrayContaining([picture, 'Wet boots']));
  await ana.tap('Handouts', /^Map/);
  expect(ana.dialog().all('img')).toHaveLength(1);
});

test('the recap is kept though it is older than the entries that are', async () => {
  const at = sit('dice').send({ ...ending, awardedIds: [] });
  for (let count = 0; count < 35; count++) at.send({ type: 'note', text: `Line ${count}` });
  const [gm, phone] = await showScene(at, 'wren');
  // A guest pauses before it reads back in the log.
  await sleep(50).then(settle);
  gm.transport.cut();
  await later(180, phone);
  const ana = await phone.reload();
  expect(ana.entries().map(({ kind }) => kind)).toEqual(Array(30).fill('note'));
  await ana.tap('Recap');
  expect(ana.dialog().text()).toContain('The bridge fell.');
});

test.each([
  ['silence', (gm) => gm.transport.cut(), 119],
  ['a farewell', (gm) => gm.get(Hosting).stop(), 9],
])('%s in the middle of play is urgent, until the evening must be over', async (_, drop, minutes) => {
  const [gm, ana] = await showScene(sit('dice').send({ ...ending, awardedIds: [] }), 'wren');
  await ana.tap(/^Swordplay/, 'Roll');
  drop(gm);
  await settle();
  await later(minutes, ana);
  expect(ana.texts('alert')).toEqual([expect.stringContaining('Cut off from the table')]);
  await later(1, ana);
  expect(ana.texts('alert')).toEqual([]);
  expect(ana.text()).toContain('The table last met');
});
