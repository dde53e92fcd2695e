import { x25519 } from '@noble/curves/ed25519.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { utf8ToBytes } from '@noble/hashes/utils.js';
import { base64urlnopad } from '@scure/base';
import type { KeyPair } from './noise';

export function keyPairOf(sealSecret: string): KeyPair {
  return x25519.keygen(sha256(utf8ToBytes(sealSecret)));
}

/** The host's public key, as an invite holds it. */
export const keyText = ({ publicKey }: KeyPair): string => base64urlnopad.encode(publicKey);
export const keyBytes = (text: string): Uint8Array => base64urlnopad.decode(text);
