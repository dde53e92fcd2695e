import { sha256 } from '@noble/hashes/sha2.js';
import { base32nopad, utf8 } from '@scure/base';
import * as v from 'valibot';
import { refuseLocally } from '../../table/model/refusal';
import { parseMessage } from '../protocol/messages';
import { Endpoint } from './endpoint';

const CONTENTS = {
  /** `invite` is the path of the table's invite link. */
  offer: v.object({ invite: v.string(), from: Endpoint }),
  /** `to` is the `user` of the offer that it answers. */
  reply: v.object({ to: v.string(), from: Endpoint }),
};
type Kind = keyof typeof CONTENTS;
type Contents<K extends Kind> = v.InferOutput<(typeof CONTENTS)[K]>;

const VERSION = '1';
const LONGEST = 4000;
const CODE = /SAGA-(OFFER|REPLY)-(\d*):?([A-Z2-7]*)(?:-([A-Z2-7]{8}))?/;

const MISTAKEN = {
  offer: 'That is a player’s reply. Scan the code on the GM’s device.',
  reply: 'That is a GM’s code. Scan the reply that the player’s device shows after scanning yours.',
};

function checksum(body: string): string {
  return base32nopad.encode(sha256(utf8.decode(body)).slice(0, 5));
}

/** Capitals and digits make a coarser QR code than any other text, and survive a keyboard that changes case. */
export function writeCode<K extends Kind>(kind: K, contents: Contents<K>): string {
  const body = base32nopad.encode(utf8.decode(JSON.stringify(contents)));
  return `SAGA-${kind.toUpperCase()}-${VERSION}:${body}-${checksum(body)}`;
}

function decode(body: string): string | null {
  try {
    return utf8.encode(base32nopad.decode(body));
  } catch {
    return null;
  }
}

/** A message app may wrap a code, or put words around it. */
function find(text: string): RegExpExecArray | null {
  return CODE.exec(text.slice(0, LONGEST).replace(/\s/g, '').toUpperCase());
}

export function isDirectCode(text: string): boolean {
  return find(text) !== null;
}

export function readCode<K extends Kind>(kind: K, text: string): Contents<K> {
  const [, found, version, body = '', sum] =
    find(text) ?? refuseLocally('That is not a code from Link directly, or its start is missing.');
  if (found !== kind.toUpperCase()) refuseLocally(MISTAKEN[kind]);
  if (body && version !== VERSION)
    refuseLocally('That code is from another version of Saga Table. Update both devices, and try again.');
  if (sum !== checksum(body)) refuseLocally('That code is cut short or changed. Copy all of it, or scan it again.');
  return (
    parseMessage<Contents<K>>(CONTENTS[kind], decode(body)) ??
    refuseLocally('That code cannot be read. Ask for a new one.')
  );
}
