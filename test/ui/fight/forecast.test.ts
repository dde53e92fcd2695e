import { afterEach, expect, test } from 'vitest';
import { patchBetween } from '../../../src/table/model/text-patch';
import { showScene } from '../../app/scene';
import { fighting } from '../../table/fight';
import { sit } from '../../table/sit';
import { until } from '../../until';

const forecastIn = (app) => app.in('region', 'Forecast');
const winIn = (app) => /^[<>]?\d+%/.exec(app.texts('status', 'Outlook')[0])[0];

afterEach(() => void (Worker.refines = false));

test.each([
  ['dice', 'Goblin', 'Wren Ashdown'],
  ['cards', 'Wight', 'Isolde Marsh'],
])('with %s, a tap on a bar takes that number, and the fight begins with it', async (game, foe, hero) => {
  const [gm] = await showScene(game);
  await gm.tap('Start a fight');
  await until(() => expect(forecastIn(gm).text()).toMatch(/heroes win (Easy|Fair|Hard|Deadly) .*rounds/));
  expect(forecastIn(gm).texts('listitem')[0]).toMatch(new RegExp(`${hero} [<>]?\\d+% down`));
  const before = forecastIn(gm).text();
  await gm.tap(new RegExp(`^6 ${foe}: heroes win`));
  expect(gm.field(foe).value).toBe('6');
  await until(() => expect(forecastIn(gm).text()).not.toBe(before));
  await gm.check('Foes gang up');
  expect(forecastIn(gm).text()).toContain('foes at the weakest hero');
  await gm.tap('Begin');
  expect(gm.view().fight.fighters).toHaveLength(9);
});

test('a scene’s link, a saved encounter and its editor give the same figure', async () => {
  Worker.refines = true;
  const patch = patchBetween('', '[[Trouble at the toll]]');
  const [gm] = await showScene(sit('dice').send({ type: 'editPage', pageId: 'notes', field: 'text', patch }));
  await gm.tap('Scene');
  const [short, win] = await until(() =>
    /Heroes win (>?\d+%) · (?:Easy|Fair|Hard|Deadly)/.exec(gm.in('article', 'Page').text()).slice(),
  );
  await gm.tap('Sheet', 'Roster', 'Encounters');
  await until(() => expect(gm.dialog().text()).toContain(short));
  await gm.tap('Edit Trouble at the toll');
  await until(() => expect(winIn(gm)).toBe(win));
  expect(forecastIn(gm).text()).toContain('10,000 fights, to within 1 point');
});

test('in a fight the GM sees the chance from here, and no other seat does', async () => {
  const [gm, phone] = await showScene(fighting(sit('dice')).tend(99, 'Bridge', 'Goblin 1', 'Goblin 2'), 'wren');
  await gm.tap(/^Forecast Heroes win >99% · Easy/);
  await until(() => expect(winIn(gm)).toBe('>99%'));
  await phone.show('Fight');
  expect(phone.text()).not.toMatch(/heroes win|Forecast/i);
});
