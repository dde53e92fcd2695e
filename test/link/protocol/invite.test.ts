import { expect, test } from 'vitest';
import { inviteIn, invitePath } from '../../../src/link/protocol/invite';

const invite = { room: 'r'.repeat(22), code: 'c'.repeat(25), key: `${'k-_'.repeat(14)}A` };
const path = invitePath(invite);

test.each(['', '.', '/log/wren'])('an invite is read back with “%s” after it', (rest) => {
  expect(inviteIn(path + rest)).toEqual(invite);
});

test('a link from before sealing, or one cut short in its key, has no key', () => {
  for (const short of [`/join/${invite.room}/${invite.code}`, path.slice(0, -1)])
    expect(inviteIn(short)).toEqual({ ...invite, key: null });
});
