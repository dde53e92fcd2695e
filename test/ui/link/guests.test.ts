import { expect, test } from 'vitest';
import { seatGuest } from '../../app/guests';
import { showApp } from '../../app/show-app';
import { sit } from '../../table/sit';

test('a roll on a phone shows on the GM’s laptop, and each has its own size and dialogs', async () => {
  const gm = await showApp({ records: sit('dice').records });
  const phone = await seatGuest(gm, 'wren', { open: showApp });
  await gm.tap('Menu');
  gm.throwing(5, 4);
  await phone.tap(/^Athletics/, 'Roll');
  expect(gm.said()).toBe('Wren Ashdown: Athletics, 2 successes.');
  expect(gm.in('navigation', 'Table').texts('button')).toEqual(['Scene', 'Sheet']);
  await phone.show('Log');
  expect(phone.log()).toEqual([expect.stringContaining('Athletics')]);
});
