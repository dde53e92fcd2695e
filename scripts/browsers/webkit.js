import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { onPath } from '../chromium.js';
import { start, until } from './programs.js';

/** MiniBrowser asks where to save in a window that WebDriver cannot reach, so the file is taken from its link. */
const CATCH_DOWNLOAD = `(() => {
  const create = URL.createObjectURL, blobs = {};
  URL.createObjectURL = (blob) => { const href = create(blob); blobs[href] = blob; return href; };
  HTMLAnchorElement.prototype.click = function () { window.downloaded = blobs[this.href]; };
})()`;

/** @returns {Promise<number>} */
async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** @type {import('./person.js').Browser} */
export const webkit = {
  missing() {
    const absent = ['WebKitWebDriver', 'Xvfb'].find((name) => !onPath(name));
    return absent ? `${absent} is not on the PATH. On Debian: apt-get install webkit2gtk-driver xvfb` : null;
  },

  // MiniBrowser has no updater, telemetry or other traffic of its own to turn off.
  async open(folder, { width, height }) {
    const screen = start('Xvfb', ['-displayfd', '1', '-nolisten', 'tcp', '-screen', '0', '1600x1100x24'], folder);
    const port = await freePort();
    const driver = start('WebKitWebDriver', ['--host=127.0.0.1', `--port=${port}`], folder, {
      DISPLAY: `:${await screen.printed(/^(\d+)\n/m)}`,
      NO_AT_BRIDGE: '1',
    });
    async function request(path, body) {
      const post = body && { method: 'POST', body: JSON.stringify(body) };
      const signal = AbortSignal.timeout(60_000);
      const response = await fetch(`http://127.0.0.1:${port}${path}`, { ...post, signal }).catch((cause) => {
        throw new Error(`WebKitWebDriver did not answer ${path}.`, { cause });
      });
      const { value } = await response.json();
      if (!response.ok) throw new Error(value.message || value.error);
      return value;
    }
    await until(() => request('/status'));
    const { sessionId, capabilities } = await request('/session', { capabilities: {} });
    const send = (path, body) => request(`/session/${sessionId}/${path}`, body);
    const evaluate = (expression) => send('execute/sync', { script: `return ${expression}`, args: [] });
    const toolbar = await evaluate('outerHeight - innerHeight');
    await send('window/rect', { width, height: height + toolbar });

    return {
      version: capabilities.browserVersion,
      go: (url) => send('url', { url }),
      evaluate,
      perform: (actions) => send('actions', { actions }),
      picture: () => send('screenshot'),
      async chooseFile(selector, path) {
        const [id] = Object.values(await send('element', { using: 'css selector', value: selector }));
        await send(`element/${id}/value`, { text: path });
      },
      async download(ask) {
        await evaluate(CATCH_DOWNLOAD);
        await ask();
        const path = join(folder, 'download.json');
        writeFileSync(path, await until(() => evaluate('window.downloaded.text()')));
        return path;
      },
      close: async () => [driver, screen].forEach(({ stop }) => stop()),
    };
  },
};
