import { expect, test } from 'vitest';
import { STORAGE_FAULTS } from '../../../src/table/model/storage-faults';
import { Notices } from '../../../src/store/device/notices';
import { refuseLocally } from '../../../src/table/model/refusal';
import { startApp } from '../../app/start-app';

test('guarded work gives its result, or shows its refusal', async () => {
  const app = await startApp();
  expect(await app.get(Notices).guarded(() => 3)).toBe(3);
  expect(await app.get(Notices).guarded(() => refuseLocally('Not now.'))).toBeUndefined();
  expect(app.toast()).toEqual({ text: 'Not now.', refusal: true });
});

test('an unreadable record is reported once', async () => {
  const app = await startApp();
  app.get(Notices).showFault('unreadable');
  expect(app.state(Notices).fault).toBe(STORAGE_FAULTS.unreadable);
  app.get(Notices).showFault(null);
  app.get(Notices).showFault('unreadable');
  expect(app.state(Notices).fault).toBeNull();
});
