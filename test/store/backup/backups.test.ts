import { expect, test } from 'vitest';
import { Backups } from '../../../src/store/backup/backups';
import { Device } from '../../../src/store/device/device';
import { HandOver } from '../../../src/store/play/hand-over';
import { startApp } from '../../app/start-app';
import { roll, sit } from '../../table/sit';

test('a backup holds what is stored, and is noted', async () => {
  const app = await startApp({ records: sit('dice').send(roll('wren', 'notice')).records });
  await app.get(Backups).backUp(null);
  expect(JSON.parse(await app.downloads[0].blob.text()).tables).toEqual(await app.stored());
  expect(app.state(Device).backups[app.view().id].entryId).toBe(1);
});

test('a player who holds the device gets neither a backup nor a rescue', async () => {
  const app = await startApp({ records: sit('dice').records });
  app.get(HandOver).begin(app.view().id, app.view().roster[0]);
  await app.get(Backups).backUp(null);
  await app.get(Backups).rescue();
  expect(app.downloads).toEqual([]);
  expect(app.toast().text).toMatch(/only the GM/);
});

test('a share sheet that is closed counts as no backup', async () => {
  const app = await startApp({ records: sit('dice').records });
  app.page.navigator.share = () => Promise.reject(new DOMException('Closed', 'AbortError'));
  await app.get(Backups).backUp(null, 'share');
  expect(app.state(Device).backups).toEqual({});
});
