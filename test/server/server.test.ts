import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { get } from 'node:https';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { onPath } from '../../scripts/chromium.js';
import { serve } from '../../scripts/serve.js';
import { lanOrigins } from '../../src/server/addresses';
import { parseOptions } from '../../src/server/options';
import { relayOn } from './sockets';

test('the build is served precompressed, with cache headers and a strict policy, and nothing else is', async () => {
  const { origin, stop } = await serve();
  onTestFinished(stop);
  const headersOf = async (path, encoding) =>
    Object.fromEntries((await fetch(origin + path, { headers: { 'accept-encoding': encoding } })).headers);
  const script = readdirSync('dist/assets').find((name) => name.endsWith('.js'));

  const page = await headersOf('/', 'br');
  expect(page).toMatchObject({ 'content-encoding': 'br', 'cache-control': 'no-cache' });
  expect(page['content-security-policy']).toMatch(/^default-src 'none'/);
  expect(page['content-security-policy']).not.toMatch(/unsafe|\*/);
  expect(await headersOf('/sw.js', 'gzip')).toMatchObject({ 'cache-control': 'no-cache' });
  expect(await headersOf(`/assets/${script}`, 'gzip')).toMatchObject({
    'content-encoding': 'gzip',
    'cache-control': expect.stringContaining('immutable'),
  });
  for (const path of ['/package.json', '/..%2fpackage.json', '/assets/gone.js'])
    expect((await fetch(origin + path)).status).toBe(404);
  expect((await fetch(origin, { method: 'POST' })).status).toBe(405);
});

test('a port in use gets a clear message', async () => {
  const { port } = new URL((await relayOn()).origin);
  await expect(relayOn({ port: Number(port) })).rejects.toThrow(`Port ${port} is in use`);
});

test('--cert and --key give https', async ({ skip }) => {
  skip(!onPath('openssl'), 'there is no openssl on the PATH');
  const folder = mkdtempSync(join(tmpdir(), 'saga-table-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const [cert, key] = [join(folder, 'cert.pem'), join(folder, 'key.pem')];
  const request = 'req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1'.split(' ');
  execFileSync('openssl', [...request, '-out', cert, '-keyout', key], { stdio: 'ignore' });
  const { origin } = await relayOn({ cert, key });
  const [response] = await once(get(origin, { ca: readFileSync(cert) }), 'response');
  expect(response.resume().statusCode).toBe(200);
});

test.each([
  [['--port', 'seven'], /--port must be a whole number/],
  [['--port', '70000'], /--port must be a whole number/],
  [['--cert', 'cert.pem'], /--cert and --key go together/],
  [['--prot', '1'], /--prot/],
])('%j is refused', (args, message) => {
  expect(() => parseOptions(args)).toThrow(message);
});

test.each([
  ['::', ['http://192.168.1.9:7242', 'http://10.0.0.4:7242']],
  ['10.0.0.4', ['http://10.0.0.4:7242']],
  ['127.0.0.1', []],
])('a server that listens on %s offers %j', (address, origins) => {
  const on = (each, internal = false) => [{ address: each, family: 'IPv4', internal }];
  const interfaces = { lo: on('127.0.0.1', true), vpn: on('10.0.0.4'), wifi: on('192.168.1.9') };
  expect(lanOrigins('http', { address, port: 7242 }, interfaces)).toEqual(origins);
});
