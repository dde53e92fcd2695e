import { spawn } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';

/**
 * Starts a program in a process group of its own, which ends with `stop` or with this process.
 * @param {string} path
 * @param {string[]} args
 * @param {string} home Stands in for the user's own, so that nothing of theirs is read or written.
 * @param {NodeJS.ProcessEnv} [more]
 * @returns {{ printed: (pattern: RegExp) => Promise<string>, stop: () => void }}
 */
export function start(path, args, home, more = {}) {
  const env = { PATH: process.env.PATH, LANG: 'C.UTF-8', HOME: home, TMPDIR: home, ...more };
  const child = spawn(path, args, { env, detached: true, stdio: ['ignore', 'pipe', 'pipe'] });
  let output = '';
  child.on('error', ({ message }) => (output += message));
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (output += text));
  function stop() {
    process.off('exit', stop);
    if (child.pid && child.exitCode === null && child.signalCode === null) process.kill(-child.pid, 'SIGTERM');
  }
  process.prependListener('exit', stop);
  const printed = (pattern) =>
    until(() => {
      const found = pattern.exec(output)?.[1];
      if (!found) throw new Error(`${path} did not start: ${output}`);
      return found;
    });
  return { printed, stop };
}

/**
 * Tries until `attempt` stops throwing, and after a minute throws what it last did.
 * @template T
 * @param {() => T | Promise<T>} attempt
 * @returns {Promise<T>}
 */
export async function until(attempt) {
  const end = Date.now() + 60_000;
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() > end) throw error;
      await sleep(200);
    }
  }
}
