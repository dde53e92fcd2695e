import { base64urlnopad, utf8 } from '@scure/base';

/** What an invite link holds. It is all in the fragment, which a browser sends to no server. */
export interface Invite {
  room: string;
  code: string;
  /** The host's public key. Null if the link is from before sealing, or has been cut short. */
  key: string | null;
  /** The relay's address. Without one, it is the server that the page came from. */
  relay?: string;
  /** It came in a code from Link directly. Without `relay`, the table then has none. */
  direct?: true;
  /** It leads to a table that is being moved, and not to a seat. Its room and keys serve that one move. */
  move?: true;
}

/** 32 bytes in base64url. */
export const KEY = /^[\w-]{42}[AEIMQUYcgkosw048]$/;

/** A relay is in base64url, which chat programs leave alone. Damaged text is kept, and later refused as an address. */
function unpacked(text: string): string {
  return /^[\w-]+$/.test(text) && text.length % 4 !== 1 ? atob(text.replaceAll('-', '+').replaceAll('_', '/')) : text;
}

/** The relay goes before the key, so a link that is cut short anywhere has lost its key. */
export function invitePath({ room, code, key, relay, direct, move }: Invite): string {
  const place = [room, base64urlnopad.encode(utf8.decode(relay ?? '')), direct ? 'direct' : '']
    .join('.')
    .replace(/\.+$/, '');
  return `/${move ? 'move' : 'join'}/${place}/${key === null ? code : `${code}.${key}`}`;
}

/** Whatever follows the invite in the path is left unread. */
export function inviteIn(path: string): Invite | null {
  // A sentence's punctuation often comes along with a link.
  const [, screen, place = '', secrets = ''] = path.replace(/([.,;:!?)\]'*]|%22|%3E|%20)+$/, '').split('/');
  const [room, relay, way] = place.split('.');
  const [code, key = ''] = secrets.split('.');
  if (screen !== 'join' || !room || !code) return null;
  return {
    room,
    code,
    key: KEY.test(key) ? key : null,
    ...(relay && { relay: unpacked(relay) }),
    ...(way === 'direct' && { direct: true }),
  };
}

/** The link that moves a table is written like an invite. */
export function moveIn(path: string): Invite | null {
  const invite = path.startsWith('/move/') ? inviteIn(path.replace('move', 'join')) : null;
  return invite && { ...invite, move: true };
}
