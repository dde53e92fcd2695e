import { sha256 } from '@noble/hashes/sha2.js';
import { base64urlnopad, utf8 } from '@scure/base';

/** The id is public; the key that it comes from is not. That is how the relay knows a host while storing nothing. */
export function roomOf(hostKey: string): string {
  return base64urlnopad.encode(sha256(utf8.decode(hostKey))).slice(0, 22);
}
