import { createHash } from 'node:crypto';
import { accessSync } from 'node:fs';
import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import { join } from 'node:path';
import { RELAY_INFO_PATH, type RelayInfo } from '../link/protocol/envelope';
import { readBuildFile } from './build-files';

const sha256 = (content: string | Buffer): string => createHash('sha256').update(content).digest('base64');

/** What is inline in the page is allowed by its hash alone. */
function securityPolicy(html: string): string {
  const hashes = (tag: string): string =>
    [...html.matchAll(new RegExp(`<${tag}>(.*?)</${tag}>`, 'gs'))]
      // A browser turns every line end into LF before it hashes.
      .map(([, source = '']) => `'sha256-${sha256(source.replace(/\r\n?/g, '\n'))}'`)
      .join(' ');
  return [
    "default-src 'none'",
    `script-src 'self' ${hashes('script')}`,
    `style-src 'self' ${hashes('style')}`,
    // Portraits and handouts are `data:` URLs.
    "img-src 'self' data:",
    ...['font', 'manifest'].map((kind) => `${kind}-src 'self'`),
    // The GM, or an invite, may name any relay.
    "connect-src 'self' ws: wss:",
    // The QR reader makes its worker from a blob.
    "worker-src 'self' blob:",
    ...['base-uri', 'form-action', 'frame-ancestors'].map((directive) => `${directive} 'none'`),
  ].join('; ');
}

/** Behind a proxy every request comes from this machine, but only the GM's own names it as `localhost`. */
function isFromThisMachine({ socket, headers }: IncomingMessage): boolean {
  return (
    /^(::1|(::ffff:)?127\..*)$/.test(socket.remoteAddress ?? '') &&
    /^(localhost|127\.[\d.]+|\[::1\])(:\d+)?$/.test(headers.host ?? '')
  );
}

async function sendFile(
  root: string,
  path: string,
  { headers }: IncomingMessage,
  response: ServerResponse,
): Promise<unknown> {
  const file = await readBuildFile(root, path === '/' ? '/index.html' : path, String(headers['accept-encoding']));
  if (!file) return response.writeHead(404, { 'Cache-Control': 'no-store' }).end();
  const { bytes, type, encoding, html } = file;
  const etag = `"${sha256(bytes)}"`;
  if (html) response.setHeader('Content-Security-Policy', securityPolicy(html));
  response.setHeader('Cache-Control', path.startsWith('/assets/') ? 'public, max-age=31536000, immutable' : 'no-cache');
  response.setHeader('Vary', 'Accept-Encoding');
  response.setHeader('ETag', etag);
  if (headers['if-none-match']?.includes(etag)) return response.writeHead(304).end();
  if (encoding) response.setHeader('Content-Encoding', encoding);
  // The files are small, so a `Range` is answered with the whole, as HTTP allows.
  return response.writeHead(200, { 'Content-Type': type, 'Content-Length': bytes.length }).end(bytes);
}

/** Serves whichever build is in `root` at the time, and nothing else. */
export function serveSite(root: string, lanOrigins: () => string[]): RequestListener {
  accessSync(join(root, 'index.html'));
  const policy = securityPolicy('');

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<unknown> {
    const [path = ''] = (request.url ?? '').split('?');
    response.setHeader('Content-Security-Policy', policy);
    response.setHeader('X-Content-Type-Options', 'nosniff');
    response.setHeader('Referrer-Policy', 'no-referrer');
    if (request.method !== 'GET' && request.method !== 'HEAD')
      return response.writeHead(405, { Allow: 'GET, HEAD' }).end();
    if (path !== `/${RELAY_INFO_PATH}`) return sendFile(root, path, request, response);
    const info: RelayInfo = { relay: true, addresses: isFromThisMachine(request) ? lanOrigins() : [] };
    return response
      .writeHead(200, { 'Content-Type': 'application/json', 'Cache-Control': 'no-store' })
      .end(JSON.stringify(info));
  }

  return (request, response) =>
    void answer(request, response).catch((error: unknown) => {
      console.error(`A request failed: ${String(error)}`);
      response.writeHead(500, { 'Cache-Control': 'no-store' }).end();
    });
}
