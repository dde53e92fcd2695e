import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import type { IncomingMessage, RequestListener } from 'node:http';
import { join } from 'node:path';
import sirv from 'sirv';
import { RELAY_INFO_PATH, type RelayInfo } from '../link/protocol/envelope';

/** The page's first script and its styles are inline, for a quick first paint; they are allowed by their hashes alone. */
function securityPolicy(html: string): string {
  const hashes = (tag: string): string =>
    [...html.matchAll(new RegExp(`<${tag}>(.*?)</${tag}>`, 'gs'))]
      .map(([, source = '']) => `'sha256-${createHash('sha256').update(source).digest('base64')}'`)
      .join(' ');
  return [
    "default-src 'none'",
    `script-src 'self' ${hashes('script')}`,
    `style-src 'self' ${hashes('style')}`,
    ...['img', 'font', 'connect', 'manifest', 'worker'].map((kind) => `${kind}-src 'self'`),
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

/** Serves the build in `root`, and nothing else. */
export function serveSite(root: string, lanOrigins: () => string[]): RequestListener {
  const policy = securityPolicy(readFileSync(join(root, 'index.html'), 'utf8'));
  const files = sirv(root, {
    etag: true,
    brotli: true,
    gzip: true,
    setHeaders(response, path) {
      response.setHeader(
        'Cache-Control',
        path.startsWith('/assets/') ? 'public, max-age=31536000, immutable' : 'no-cache',
      );
    },
  });
  return (request, response) => {
    response.setHeader('Content-Security-Policy', policy);
    response.setHeader('X-Content-Type-Options', 'nosniff');
    response.setHeader('Referrer-Policy', 'no-referrer');
    if (request.method !== 'GET' && request.method !== 'HEAD') response.writeHead(405, { Allow: 'GET, HEAD' }).end();
    else if (request.url === `/${RELAY_INFO_PATH}`) {
      const info: RelayInfo = { relay: true, addresses: isFromThisMachine(request) ? lanOrigins() : [] };
      response
        .writeHead(200, { 'Content-Type': 'application/json', 'Cache-Control': 'no-store' })
        .end(JSON.stringify(info));
    } else files(request, response);
  };
}
