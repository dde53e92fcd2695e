import { expect, test, vi } from 'vitest';
import { Scanner } from '../../../src/ui/controls/Scanner';
import { fakeCamera } from '../../app/camera';
import { showPart } from '../../app/show-app';
import { until } from '../../until';

async function scanner() {
  const onText = vi.fn((text) => (text === 'right' ? null : 'That is another code.'));
  return { onText, app: await showPart(<Scanner label="Code" action="Use" onText={onText} />) };
}

test('a wrong code is reported once, and the camera stays on until the right one', async () => {
  const camera = fakeCamera();
  const { app, onText } = await scanner();
  expect(camera.isOn()).toBe(false);
  await app.tap('Scan the code');
  await camera.see('wrong');
  await camera.see('wrong');
  expect(app.texts('alert')).toEqual(['That is another code.']);
  await camera.see('right');
  expect(onText.mock.calls).toEqual([['wrong'], ['right']]);
  expect([camera.isOn(), app.texts('alert')]).toEqual([false, []]);
});

test('a camera that is refused says so', async () => {
  fakeCamera({ allowed: false });
  const { app } = await scanner();
  await app.tap('Scan the code');
  await until(() => expect(app.texts('alert')).toEqual([expect.stringContaining('There is no camera')]));
});

test('without a camera, the text is pasted', async () => {
  const { app, onText } = await scanner();
  expect(app.texts('button')).toEqual(['Use']);
  await app.fill('Code', ' right ');
  await app.tap('Use');
  expect(onText.mock.calls).toEqual([['right']]);
});

test.each([
  ['taken leaves room for the next', 'right', ''],
  ['refused stays, to be mended', 'wrong', 'wrong'],
])('a pasted text that is %s', async (_, text, left) => {
  const { app } = await scanner();
  await app.fill('Code', text);
  await app.tap('Use');
  expect(app.field('Code').value).toBe(left);
});
