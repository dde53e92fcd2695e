import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { ROOT } from './stamps.js';

/**
 * Starts the built server on loopback, in a process of its own.
 * @param {{ port?: number | string, args?: string[], bin?: string, cwd?: string }} [options]
 * @returns {Promise<{ origin: string, port: string, pid: number, stop: () => Promise<void> }>}
 */
export async function serve({ port = 0, args = [], bin = join(ROOT, 'bin/saga-table.js'), cwd } = {}) {
  const child = spawn(process.execPath, [bin, '--host', '127.0.0.1', '--port', String(port), ...args], {
    cwd,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const kill = () => child.kill('SIGKILL');
  process.once('exit', kill);
  const exited = once(child, 'exit').then(() => void process.off('exit', kill));
  for await (const line of createInterface(child.stdout)) {
    const origin = /ready at (\S+)/.exec(line)?.[1];
    if (origin) return { origin, port: new URL(origin).port, pid: child.pid, stop: () => (kill(), exited) };
  }
  throw new Error('The server did not start.');
}
