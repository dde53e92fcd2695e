import { x25519 } from '@noble/curves/ed25519.js';
import { hexToBytes as bytes } from '@noble/hashes/utils.js';
import { expect, test } from 'vitest';
import { FRAME_BYTES, MESSAGE_BYTES } from '../../../src/link/protocol/envelope';
import { initiate, respond } from '../../../src/link/seal/noise';
import { PROLOGUE, sessionOf } from '../../../src/link/seal/session';

/** The published test vector for Noise_NK_25519_ChaChaPoly_SHA256: each payload, and what is sent for it. */
const MESSAGES = [
  [
    '4c756477696720766f6e204d69736573',
    'ca35def5ae56cec33dc2036731ab14896bc4c75dbb07a61f879f8e3afa4c79448134d00711fdb390a0d178fa008f6d47d2891e5ea18ae136c3b4c23ac384efb0',
  ],
  [
    '4d757272617920526f746862617264',
    '95ebc60d2b1fa672c1f46a8aa265ef51bfe38e7ccb39ec5be34069f1448088438ea16e3701bc0d77744f117bee22451c9afa7f4cdbbcff00c04a8ee0913c88',
  ],
  ['462e20412e20486179656b', 'a62de29ce27cb80245d440d986ed816c156e9d757d7008df2198b0'],
  ['4361726c204d656e676572', '174a35f11c689f4530d7208618e0564ae12f2f50ba8eb4df5382ff'],
  ['4a65616e2d426170746973746520536179', '337e475ebb8eae60f91974c4e455a5af38d1d8628d1803b160d60442874b0a1777'],
  [
    '457567656e2042f6686d20766f6e2042617765726b',
    '047e80e060b7bb08b53c5a23dfe9920cae135b9d1dc6302fc475003062723700366346ac9d',
  ],
].map((pair) => pair.map((hex) => bytes(hex)));

test('the handshake and its messages are the published ones, byte for byte', () => {
  const prologue = bytes('4a6f686e2047616c74');
  const pair = (hex) => x25519.keygen(bytes(hex));
  const [[first, firstSent], [second, secondSent], ...rest] = MESSAGES;
  const begun = initiate(
    prologue,
    bytes('31e0303fd6418d2f8c0e78b91f22e8caed0fbe48656dcf4767e4834f701b8f62'),
    first,
    pair('893e28b9dc6ca8d611ab664754b8ceb7bac5117349a4439a6b0569da977c464a'),
  );
  const host = respond(
    prologue,
    pair('4a3acbfdb163dec651dfa3194dece676d437029c62a408b4c5ea9114246e4893'),
    begun.message,
    second,
    () => pair('bbdb4cdbd309f1a1f2e1456967fe288cadd6f712d65dc7b7793d5e63da6b375b'),
  );
  const guest = begun.finish(host.reply);
  expect([begun.message, host.reply, host.payload, guest.payload]).toEqual([firstSent, secondSent, first, second]);
  for (const { hash } of [host, guest])
    expect(hash).toEqual(bytes('2efa38a9c7c93ac98f3a097af25c2f58b9e7673787717bc27e98827118c2c1a5'));
  for (const [index, [payload, sent]] of rest.entries()) {
    const [from, to] = index % 2 === 0 ? [guest, host] : [host, guest];
    expect([from.ciphers.encrypt(payload), to.ciphers.decrypt(sent)]).toEqual([sent, payload]);
  }
});

function sessions() {
  const own = x25519.keygen();
  const begun = initiate(PROLOGUE, own.publicKey);
  const host = respond(PROLOGUE, own, begun.message);
  return [sessionOf(begun.finish(host.reply)), sessionOf(host)];
}

test.each([1, 65_518, 65_519, 65_520, MESSAGE_BYTES])('a text of %i bytes fits a frame and opens whole', (size) => {
  const [guest, host] = sessions();
  const frame = guest.seal('x'.repeat(size));
  expect(frame.length).toBeLessThanOrEqual(FRAME_BYTES);
  expect(host.open(frame)).toBe('x'.repeat(size));
});

test('a long frame that is cut between two Noise messages does not open', () => {
  const [guest, host] = sessions();
  expect(host.open(guest.seal('x'.repeat(100_000)).slice(0, guest.label.length + (65_535 / 3) * 4))).toBeNull();
});
