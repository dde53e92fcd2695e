import { expect, test } from 'vitest';
import { inviteIn, invitePath } from '../../../src/link/protocol/invite';
import { isBlockedFrom, relayAddress } from '../../../src/link/protocol/relay-address';

test.each([
  ['relay.example', 'https://relay.example/'],
  [' WSS://Relay.example:8443/saga/socket.io/ ', 'https://relay.example:8443/saga/'],
  ['https://relay.example/saga?x=1#/table/t', 'https://relay.example/saga/'],
  ['192.168.1.9:7242', 'http://192.168.1.9:7242/'],
  ['ws://laptop.local:7242', 'http://laptop.local:7242/'],
  ['localhost:7242', 'http://localhost:7242/'],
  ['', null],
  ['my relay', null],
  ['ftp://relay.example', null],
  ['javascript:alert(1)', null],
  ['https://me:secret@relay.example', null],
])('“%s” is the relay %s', (typed, address) => {
  expect(relayAddress(typed)).toBe(address);
  if (address) expect(relayAddress(address)).toBe(address);
});

test.each([
  ['https://app.example', 'http://192.168.1.9:7242/', true],
  ['https://app.example', 'http://localhost:7242/', false],
  ['https://app.example', 'https://relay.example/', false],
  ['http://localhost', 'http://192.168.1.9:7242/', false],
])('a page at %s is blocked from %s: %s', (page, relay, blocked) => expect(isBlockedFrom(page, relay)).toBe(blocked));

const invite = {
  room: 'r'.repeat(22),
  code: 'c'.repeat(25),
  key: `${'k-_'.repeat(14)}A`,
  relay: 'https://relay.example/~gm/',
};

test.each(['', '.', ').', ',', '!', '%22', '/log/wren'])('an invite keeps its relay with “%s” after it', (rest) => {
  expect(inviteIn(invitePath(invite) + rest)).toEqual(invite);
});

test('an invite with a relay that is cut short anywhere has no key', () => {
  const path = invitePath(invite);
  for (let end = 0; end < path.length; end++) expect(inviteIn(path.slice(0, end))?.key ?? null).toBeNull();
});
