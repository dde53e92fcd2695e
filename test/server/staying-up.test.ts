import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { serve } from '../../scripts/serve.js';
import { startServer } from '../../src/server/server';
import { guestOn, hostOn, relayOn } from './sockets';

async function siteOf(files) {
  const root = mkdtempSync(join(tmpdir(), 'saga-table-'));
  const remove = () => rmSync(root, { recursive: true, force: true });
  const publish = (build) => {
    remove();
    for (const [name, content] of Object.entries(build)) {
      mkdirSync(dirname(join(root, name)), { recursive: true });
      writeFileSync(join(root, name), content);
    }
  };
  publish(files);
  const { origin, close } = await startServer(root, { host: '127.0.0.1', port: 0 });
  onTestFinished(() => close().then(remove));
  return { publish, get: (path, headers) => fetch(origin + path, { headers }) };
}

const allowed = (script) => `'sha256-${createHash('sha256').update(script).digest('base64')}'`;
const policyOf = (response) => response.headers.get('content-security-policy');

test.each(['bytes=5-2', 'bytes=-1', 'bytes=0-1,3-4', 'bytes=99999999999999999999-', 'lines'])(
  'Range: %s gets the whole file',
  async (range) => {
    const response = await (await siteOf({ 'index.html': 'the page' })).get('/', { range });
    expect([response.status, await response.text()]).toEqual([200, 'the page']);
  },
);

test('a build replaced under the server is served, with its own policy', async () => {
  const { get, publish } = await siteOf({ 'index.html': '<script>old</script>', 'assets/old.js': 'old' });
  const etag = (await get('/')).headers.get('etag');
  expect((await get('/', { 'if-none-match': etag })).status).toBe(304);
  publish({});
  expect((await get('/')).status).toBe(404);
  publish({ 'index.html': '<script>new</script>', 'assets/new.js': 'new' });
  const page = await get('/?from=chat', { 'if-none-match': etag });
  expect(await page.text()).toBe('<script>new</script>');
  expect(policyOf(page)).toContain(allowed('new'));
  expect((await get('/assets/old.js')).status).toBe(404);
  expect(await (await get('/assets/new.js')).text()).toBe('new');
});

test('during an upload, the policy fits the copy that is sent, and a cut-off copy fails alone', async () => {
  const packed = gzipSync('<script>old</script>');
  const { get, publish } = await siteOf({ 'index.html': '<script>new</script>', 'index.html.gz': packed });
  expect(policyOf(await get('/'))).toContain(allowed('old'));
  publish({ 'index.html.gz': packed.subarray(0, 15), 'sw.js': '' });
  expect([(await get('/')).status, (await get('/sw.js')).status]).toEqual([500, 200]);
});

test('a page with CRLF line ends has the hash that a browser works out', async () => {
  const { get } = await siteOf({ 'index.html': '<script>a\r\nb\r\n</script><style>c\r\n</style>' });
  const policy = policyOf(await get('/'));
  expect(policy).toContain(allowed('a\nb\n'));
  expect(policy).toContain(allowed('c\n'));
});

test('odd requests, and those cut off half way, leave the process up', async () => {
  const { origin, port, stop } = await serve();
  onTestFinished(stop);
  const upgrade = 'Connection: Upgrade\r\nUpgrade: websocket\r\n';
  const paths = [
    '/',
    '//',
    '*',
    '/%',
    '/%00.js',
    '/assets',
    '/sw.js/a.js',
    `/${'a'.repeat(5000)}.js`,
    '/socket.io/?EIO=x',
  ];
  for (const path of paths)
    for (const headers of ['', 'Range: bytes=5-2\r\n', upgrade]) {
      const socket = connect(Number(port), '127.0.0.1').on('error', () => undefined);
      await once(socket, 'connect');
      socket.write(`GET ${path} HTTP/1.1\r\nHost: localhost\r\n${headers}\r\n`);
      expect((await fetch(`${origin}/relay.json`)).status).toBe(200);
      socket.resetAndDestroy();
    }
  expect((await fetch(origin)).status).toBe(200);
});

test('a message that asks for an answer in place of its text is not passed on', async () => {
  const { origin } = await relayOn();
  const { host, room } = await hostOn(origin);
  const guest = await guestOn(origin, room);
  guest.emit('toHost', () => undefined);
  await once(host, 'guestLeft');
  expect(host.heard('fromGuest')).toEqual([]);
});
