import { expect, test } from 'vitest';
import { pause } from '../../app/clock';
import { resultsOf, showScene } from '../../app/scene';
import { settle } from '../../app/settle';
import { sit } from '../../table/sit';

test.each(
  [
    ['dice', 'wren', 'Roll', (phone) => phone.tap(/^Athletics/)],
    [
      sit('cards').stack('isolde', ['clubs 7']),
      'isolde',
      'Play',
      (phone) => phone.tap(/^Coordination/).then(() => phone.takeCard('7 of Clubs')),
    ],
  ].map(([at, id, main, choose]) => ({ at, id, main, choose })),
)('on a slow link $main shows that it is sending, and counts once', async ({ at, id, main, choose }) => {
  const [gm, phone] = await showScene(at, id);
  await choose(phone);
  gm.transport.hold();
  await phone.doubleTap(main);
  expect(phone.button(main)).toHaveAttribute('aria-busy', 'true');
  pause();
  phone.button(main).click();
  gm.transport.release();
  await settle();
  expect(phone.button(main)).not.toHaveAttribute('aria-busy');
  expect(resultsOf(gm)).toHaveLength(1);
  expect(phone.all('alert')).toEqual([]);
});

test('a Roll that is still sending is not sent again from a tray drawn anew', async () => {
  const [gm, wren] = await showScene('dice', 'wren');
  gm.transport.hold();
  await wren.tap(/^Athletics/, 'Roll');
  await wren.show('Log');
  await wren.show('Sheet');
  await wren.tap('Roll');
  gm.transport.release();
  await settle();
  expect(resultsOf(gm)).toHaveLength(1);
});

test('on a slow link a note shows that it is sending, and is written once', async () => {
  const [gm, wren] = await showScene('dice', 'wren');
  await wren.show('Log');
  await wren.fill('Write in the log', 'The toll is paid');
  gm.transport.hold();
  await wren.doubleTap('Add note');
  expect(wren.button('Add note')).toHaveAttribute('aria-busy', 'true');
  pause();
  wren.button('Add note').click();
  wren.field('Write in the log').focus();
  await wren.type('{Enter}');
  gm.transport.release();
  await settle();
  expect(gm.log()).toEqual([expect.stringContaining('The toll is paid')]);
});
