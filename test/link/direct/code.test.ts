import { expect, test } from 'vitest';
import { readCode, writeCode } from '../../../src/link/direct/code';
import { descriptionOf, endpointOf, isHidden } from '../../../src/link/direct/endpoint';

const NAME = '0b1c6f5e-8a43-4a5e-9d0c-2f6f3e1d7a11.local';
const SDP = [
  'a=candidate:1 1 udp 2122262783 fd00::5 50001 typ host generation 0',
  'a=candidate:2 1 UDP 2122194687 192.168.1.20 50002 typ host',
  'a=candidate:3 1 tcp 1518214911 192.168.1.20 9 typ host tcptype active',
  `a=candidate:4 1 udp 2113937151 ${NAME} 50003 typ host`,
  'a=ice-ufrag:k3+Z',
  'a=ice-pwd:Qm9ndXMgcGFzc3dvcmQvMTIz',
  `a=fingerprint:sha-256 ${Array(32).fill('C4').join(':')}`,
].join('\r\n');
const from = endpointOf(SDP);
const offer = { invite: '/join/room/code', from };
const code = writeCode('offer', offer);

test('an endpoint keeps the UDP addresses, IPv4 first, and makes the same description again', () => {
  expect(from.at).toEqual([
    ['192.168.1.20', 50002],
    [NAME, 50003],
    ['fd00::5', 50001],
  ]);
  expect(endpointOf(descriptionOf('offer', from).sdp)).toEqual(from);
  expect([from, { at: [[NAME, 1]] }].map(isHidden)).toEqual([false, true]);
});

test('a code is read after a message app has wrapped it, changed its case or put words around it', () => {
  for (const text of [code, code.replace(/.{60}/g, '$&\n'), code.toLowerCase(), `Here: ${code} see you soon.`])
    expect(readCode('offer', text)).toEqual(offer);
});

test('a code that is cut short anywhere, or changed, says so', () => {
  for (let length = 'SAGA-OFFER-'.length; length < code.length; length++)
    expect(() => readCode('offer', code.slice(0, length))).toThrow('cut short');
  expect(() => readCode('offer', code.slice(0, 40) + code.slice(41))).toThrow('cut short or changed');
});

test.each([
  ['offer', '', 'not a code'],
  ['offer', code.slice(20), 'start is missing'],
  ['reply', code, 'That is a GM’s code'],
  ['offer', writeCode('reply', { to: 'k3+Z', from }), 'That is a player’s reply'],
  ['offer', code.replace('-1:', '-2:'), 'another version'],
  ['offer', writeCode('offer', { ...offer, from: { ...from, user: 'k3+Z\r\na=x' } }), 'cannot be read'],
  ['offer', writeCode('offer', { ...offer, from: { ...from, at: [['table.test', 80]] } }), 'cannot be read'],
])('wrong code %# is refused by its cause', (kind, text, cause) => {
  expect(() => readCode(kind, text)).toThrow(cause);
});
