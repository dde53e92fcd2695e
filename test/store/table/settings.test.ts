import { expect, test } from 'vitest';
import { TableSettings } from '../../../src/store/table/settings';
import { byId } from '../../../src/table/model/ids';
import { startApp } from '../../app/start-app';
import { sit } from '../../table/sit';

test('the card game’s settings are stored', async () => {
  const app = await startApp({ records: sit('cards').records });
  const settings = app.get(TableSettings);
  await settings.setHouseRule('setbacks');
  await settings.setTies(true);
  await settings.renameAttribute('coordination', 'Grace');
  await settings.redeal();
  await settings.setRealDeck(true);
  const [{ table, entries }] = await app.stored();
  expect(table).toMatchObject({ houseRule: 'setbacks', tiesSucceed: true, realDeck: true });
  expect(byId(table.attributes, 'coordination').name).toBe('Grace');
  expect(entries[0].event).toEqual({ type: 'redealt' });
});

test('a setting of the other game is refused', async () => {
  const app = await startApp({ records: sit('cards').records });
  expect(await app.get(TableSettings).setChainRaises(true)).toBe(false);
  expect(app.toast().text).toBe('That belongs to the other game.');
});
