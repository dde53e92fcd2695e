import { x25519 } from '@noble/curves/ed25519.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { concatBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import { base64, base64urlnopad } from '@scure/base';
import { type Ciphers, type KeyPair, NOISE_MESSAGE_BYTES, TAG_BYTES } from './noise';

/** One guest and one of the GM's tabs. */
export interface Session {
  /** Each of its frames starts with this. */
  label: string;
  seal: (text: string) => string;
  /** Null if the frame was altered, or is not the next. The session must then be given up. */
  open: (frame: string) => string | null;
}

/** Every version seals alike, so that any two can tell each other which must reload. */
export const PROLOGUE = utf8ToBytes('Saga Table');
/** What the host sends to end a session in which a frame failed to open. */
export const START_AGAIN = '';

const LABEL_BYTES = 6;
const LABEL_LENGTH = 8;
const PIECE_BYTES = NOISE_MESSAGE_BYTES - TAG_BYTES;
const HANDSHAKE = /^\*[\w+/]{64}$/;

export function keyPairOf(sealSecret: string): KeyPair {
  return x25519.keygen(sha256(utf8ToBytes(sealSecret)));
}

/** The host's public key, as an invite holds it. */
export const keyText = ({ publicKey }: KeyPair): string => base64urlnopad.encode(publicKey);
export const keyBytes = (text: string): Uint8Array => base64urlnopad.decode(text);

export const labelOf = (frame: string): string => frame.slice(0, LABEL_LENGTH);
export const isHandshake = (frame: string): boolean => HANDSHAKE.test(frame);
export const handshakeFrame = (message: Uint8Array): string => `*${base64.encode(message)}`;

/** Null if `read` meets bad base64, a weak key or a tag that does not match. */
export function unlessForged<T>(read: () => T): T | null {
  try {
    return read();
  } catch {
    return null;
  }
}

export function readHandshake<T>(frame: string, read: (message: Uint8Array) => T): T | null {
  return unlessForged(() => read(base64.decode(frame.slice(1))));
}

/** The last piece is always short, even if that makes it empty, so a frame cannot be cut between two unnoticed. */
function byPiece(bytes: Uint8Array, size: number, change: (piece: Uint8Array) => Uint8Array): Uint8Array {
  const pieces = [];
  for (let at = 0; at <= bytes.length; at += size) pieces.push(change(bytes.subarray(at, at + size)));
  return concatBytes(...pieces);
}

export function sessionOf({ hash, ciphers }: { hash: Uint8Array; ciphers: Ciphers }): Session {
  const label = base64.encode(hash.subarray(0, LABEL_BYTES));
  const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];
  return {
    label,
    seal: (text) => label + base64.encode(byPiece(encoder.encode(text), PIECE_BYTES, ciphers.encrypt)),
    open: (frame) =>
      unlessForged(() =>
        decoder.decode(byPiece(base64.decode(frame.slice(LABEL_LENGTH)), NOISE_MESSAGE_BYTES, ciphers.decrypt)),
      ),
  };
}
