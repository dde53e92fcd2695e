import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { createInterface } from 'node:readline';

export async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}

/** Starts Redis on loopback. `atEnd` is given a function that kills it. */
export async function redisOn(port, atEnd) {
  const redis = spawn('redis-server', ['--bind', '127.0.0.1', '--port', String(port), '--save', '']);
  atEnd(() => void redis.kill());
  for await (const line of createInterface(redis.stdout))
    if (/Ready to accept/.test(line))
      return { pid: redis.pid, stop: () => (redis.kill('SIGKILL'), once(redis, 'exit')) };
  throw new Error('redis-server did not start.');
}
