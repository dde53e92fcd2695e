import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { WebSocket } from 'ws';
import { onPath } from '../chromium.js';
import { start, until } from './programs.js';

const program = () => onPath('firefox-esr') ?? onPath('firefox');

/** Remote control turns off most of Firefox's own traffic. These stop the rest, and with no DNS it can find no host. */
const QUIET = {
  'network.dns.disabled': true,
  'network.proxy.type': 0,
  'network.trr.mode': 5,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'services.settings.server': 'data:,#remote-settings-dummy/v1',
  'app.normandy.enabled': false,
  'datareporting.policy.dataSubmissionEnabled': false,
  'dom.push.connection.enabled': false,
  'media.gmp-manager.updateEnabled': false,
};

/** A made-up camera that needs no leave, and direct links over loopback. */
const LINKING = {
  'media.navigator.streams.fake': true,
  'permissions.default.camera': 1,
  'media.peerconnection.ice.loopback': true,
};

/**
 * Speaks WebDriver BiDi.
 * @param {string} address
 * @returns {Promise<(method: string, params: object) => Promise<any>>}
 */
async function connect(address) {
  const socket = new WebSocket(`${address}/session`);
  await once(socket, 'open');
  const waiting = [];
  socket.on('message', (text) => {
    const { id, type, result, message } = JSON.parse(text);
    if (type === 'success') waiting[id].resolve(result);
    else if (type === 'error') waiting[id].reject(new Error(message));
  });
  const lost = () => waiting.forEach(({ reject }) => reject(new Error('Firefox has stopped.')));
  socket.on('error', lost).on('close', lost);
  return (method, params) =>
    new Promise((resolve, reject) => {
      const id = waiting.push({ resolve, reject }) - 1;
      socket.send(JSON.stringify({ id, method, params }), (error) => error && reject(error));
    });
}

/** @type {import('./person.js').Browser} */
export const firefox = {
  missing: () => (program() ? null : 'Firefox is not on the PATH. On Debian: apt-get install firefox-esr'),

  async open(folder, viewport) {
    const downloads = join(folder, 'downloads');
    mkdirSync(downloads);
    const settings = { ...QUIET, ...LINKING, 'browser.download.folderList': 2, 'browser.download.dir': downloads };
    const lines = Object.entries(settings).map((pair) => `user_pref(${pair.map((each) => JSON.stringify(each))});`);
    writeFileSync(join(folder, 'user.js'), lines.join('\n'));
    const args = ['--headless', '--no-remote', '--profile', folder, '--remote-debugging-port', '0'];
    // Without this variable, a release build ignores `services.settings.server`.
    const { printed, stop } = start(program(), args, folder, { MOZ_REMOTE_SETTINGS_DEVTOOLS: '1' });
    const send = await connect(await printed(/BiDi listening on (\S+)\s/));
    const { capabilities } = await send('session.new', { capabilities: {} });
    const { context } = await send('browsingContext.create', { type: 'tab' });
    await send('browsingContext.setViewport', { context, viewport });

    async function evaluate(expression) {
      const answer = await send('script.evaluate', { expression, target: { context }, awaitPromise: true });
      if (answer.type === 'exception') throw new Error(answer.exceptionDetails.text);
      return answer.result;
    }
    return {
      version: capabilities.browserVersion,
      go: (url) => send('browsingContext.navigate', { context, url, wait: 'complete' }),
      evaluate: async (expression) => (await evaluate(expression)).value,
      perform: (actions) => send('input.performActions', { context, actions }),
      picture: async () => (await send('browsingContext.captureScreenshot', { context })).data,
      async chooseFile(selector, path) {
        const { sharedId } = await evaluate(`document.querySelector('${selector}')`);
        await send('input.setFiles', { context, element: { sharedId }, files: [path] });
      },
      async download(ask) {
        await ask();
        return until(() => {
          const name = readdirSync(downloads).find((each) => each.endsWith('.json'));
          if (!name) throw new Error('No file was downloaded.');
          // The file is there, empty, before its content is.
          JSON.parse(readFileSync(join(downloads, name), 'utf8'));
          return join(downloads, name);
        });
      },
      close: async () => stop(),
    };
  },
};
