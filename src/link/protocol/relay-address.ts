import * as v from 'valibot';

export function isLoopback(origin: string): boolean {
  return /^(localhost|127(\.\d+){3}|\[::1\])$/.test(new URL(origin).hostname);
}

/** A host that is unlikely to have a certificate: an IP address, a single word, or a name on the local network. */
const LOCAL_HOST = /^([\d.]+|\[.*\]|[^.]+|.*\.local)$/;

/** The folder that a relay serves, as `https://host/path/`, from any usual way of writing it. Null if it is none. */
export function relayAddress(typed: string): string | null {
  const text = typed.trim();
  const bare = !text.includes('://');
  const full = bare ? `http://${text}` : text.replace(/^ws/i, 'http');
  const url = v.is(v.pipe(v.string(), v.url()), full) && new URL(full);
  if (!url || /\s/.test(text) || !/^https?:$/.test(url.protocol) || url.username || url.password) return null;
  const origin = bare && !LOCAL_HOST.test(url.hostname) ? new URL(`https://${text}`).origin : url.origin;
  return origin + url.pathname.replace(/(\/(socket\.io|index\.html))?\/?$/, '/');
}

/** Browsers let no https page open a plain WebSocket to another device. */
export function isBlockedFrom(pageOrigin: string, relay: string): boolean {
  return pageOrigin.startsWith('https:') && relay.startsWith('http:') && !isLoopback(relay);
}
