import { chacha20poly1305 } from '@noble/ciphers/chacha.js';
import { x25519 } from '@noble/curves/ed25519.js';
import { hkdf } from '@noble/hashes/hkdf.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { concatBytes, utf8ToBytes } from '@noble/hashes/utils.js';

/**
 * The Noise Protocol Framework, revision 34, for one pattern. Whatever reads throws on a message that is not genuine.
 *
 *     <- s
 *     ...
 *     -> e, es
 *     <- e, ee
 */
const NAME = 'Noise_NK_25519_ChaChaPoly_SHA256';
const KEY_BYTES = 32;
export const TAG_BYTES = 16;
export const NOISE_MESSAGE_BYTES = 65_535;

export interface KeyPair {
  secretKey: Uint8Array;
  publicKey: Uint8Array;
}

/** Each call takes the next nonce, so a message opens only in its turn. */
export interface Ciphers {
  encrypt: (plaintext: Uint8Array) => Uint8Array;
  decrypt: (ciphertext: Uint8Array) => Uint8Array;
}

interface Symmetric {
  chain: Uint8Array;
  hash: Uint8Array;
}

interface Agreed {
  /** What the other side's handshake message carried. */
  payload: Uint8Array;
  /** The same at both ends, and at no other session. */
  hash: Uint8Array;
  ciphers: Ciphers;
}

function cipher(key: Uint8Array, count: number, associated?: Uint8Array): Ciphers {
  const nonce = new Uint8Array(12);
  new DataView(nonce.buffer).setBigUint64(4, BigInt(count), true);
  return chacha20poly1305(key, nonce, associated);
}

function derive(chain: Uint8Array, material: Uint8Array): [Uint8Array, Uint8Array] {
  const both = hkdf(sha256, material, chain, undefined, 2 * KEY_BYTES);
  return [both.slice(0, KEY_BYTES), both.slice(KEY_BYTES)];
}

const mix = (hash: Uint8Array, data: Uint8Array): Uint8Array => sha256(concatBytes(hash, data));

function begin(prologue: Uint8Array, responderKey: Uint8Array): Symmetric {
  // The name is exactly as long as a hash, so it stands unhashed.
  const name = utf8ToBytes(NAME);
  return { chain: name, hash: mix(mix(name, prologue), responderKey) };
}

/** Both messages are an ephemeral key, one agreement, and a payload. */
function write(state: Symmetric, own: KeyPair, theirs: Uint8Array, payload: Uint8Array): [Symmetric, Uint8Array] {
  const hash = mix(state.hash, own.publicKey);
  const [chain, key] = derive(state.chain, x25519.getSharedSecret(own.secretKey, theirs));
  const sealed = cipher(key, 0, hash).encrypt(payload);
  return [{ chain, hash: mix(hash, sealed) }, concatBytes(own.publicKey, sealed)];
}

function read(state: Symmetric, own: KeyPair, message: Uint8Array): [Symmetric, Uint8Array] {
  const [theirs, sealed] = [message.subarray(0, KEY_BYTES), message.subarray(KEY_BYTES)];
  const hash = mix(state.hash, theirs);
  const [chain, key] = derive(state.chain, x25519.getSharedSecret(own.secretKey, theirs));
  return [{ chain, hash: mix(hash, sealed) }, cipher(key, 0, hash).decrypt(sealed)];
}

function split({ chain }: Symmetric, initiator: boolean): Ciphers {
  const [first, second] = derive(chain, new Uint8Array());
  const [sending, receiving] = initiator ? [first, second] : [second, first];
  let sent = 0;
  let received = 0;
  return {
    encrypt: (plaintext) => cipher(sending, sent++).encrypt(plaintext),
    decrypt(ciphertext) {
      const plaintext = cipher(receiving, received).decrypt(ciphertext);
      received++;
      return plaintext;
    },
  };
}

export interface Initiated {
  message: Uint8Array;
  /** The same reply gives the same keys, so a caller must not use the outcome of one twice. */
  finish: (reply: Uint8Array) => Agreed;
}

export function initiate(
  prologue: Uint8Array,
  responderKey: Uint8Array,
  payload: Uint8Array = new Uint8Array(),
  ephemeral: KeyPair = x25519.keygen(),
): Initiated {
  const [sent, message] = write(begin(prologue, responderKey), ephemeral, responderKey, payload);
  return {
    message,
    finish(reply) {
      const [state, answer] = read(sent, ephemeral, reply);
      return { payload: answer, hash: state.hash, ciphers: split(state, true) };
    },
  };
}

export function respond(
  prologue: Uint8Array,
  own: KeyPair,
  message: Uint8Array,
  answer: Uint8Array = new Uint8Array(),
  newEphemeral: () => KeyPair = x25519.keygen,
): Agreed & { reply: Uint8Array } {
  const [heard, payload] = read(begin(prologue, own.publicKey), own, message);
  const [state, reply] = write(heard, newEphemeral(), message.subarray(0, KEY_BYTES), answer);
  return { reply, payload, hash: state.hash, ciphers: split(state, false) };
}
