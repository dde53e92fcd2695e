/** What an invite link holds. It is all in the fragment, which a browser sends to no server. */
export interface Invite {
  room: string;
  code: string;
  /** The host's public key. Null if the link is from before sealing, or has been cut short. */
  key: string | null;
}

/** 32 bytes in base64url. */
export const KEY = /^[\w-]{42}[AEIMQUYcgkosw048]$/;

export function invitePath({ room, code, key }: Invite): string {
  return `/join/${room}/${key === null ? code : `${code}.${key}`}`;
}

/** Whatever follows the invite in the path is left unread. */
export function inviteIn(path: string): Invite | null {
  const [, screen, room, secrets = ''] = path.split('/');
  const [code, key = ''] = secrets.split('.');
  return screen === 'join' && room && code ? { room, code, key: KEY.test(key) ? key : null } : null;
}
