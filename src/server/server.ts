import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { createServer as createSecureServer } from 'node:https';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { lanOrigins, localOrigin } from './addresses';
import type { Options } from './options';
import { attachRelay } from './relay';
import { serveSite } from './site';

export interface Running {
  origin: string;
  lan: string[];
  close: () => Promise<void>;
}

export async function startServer(root: string, { port, host, cert, key, redis, origins }: Options): Promise<Running> {
  const scheme = cert ? 'https' : 'http';
  const bound = (): AddressInfo => server.address() as AddressInfo;
  const lan = (): string[] => lanOrigins(scheme, bound(), networkInterfaces());
  const site = serveSite(root, lan);
  const server =
    cert && key ? createSecureServer({ cert: readFileSync(cert), key: readFileSync(key) }, site) : createServer(site);
  // Node stops watching a socket that asks to upgrade, and socket.io takes on only those for its own path.
  server.on('upgrade', (_, socket) => socket.on('error', () => socket.destroy()));
  const relay = attachRelay(server, origins);
  const leaveRedis = redis ? await (await import('./redis')).shareThroughRedis(relay, redis) : undefined;

  await once(server.listen(port, host), 'listening').catch((error: unknown) => {
    if ((error as NodeJS.ErrnoException).code !== 'EADDRINUSE') throw error;
    throw new Error(
      `Port ${port} is in use. If Saga Table is already running, open it there. Otherwise stop the other program, or choose another port with --port; browsers keep each port's tables apart.`,
    );
  });
  server.on('error', (error) => console.error(`A connection failed: ${error.message}`));
  return {
    origin: localOrigin(scheme, bound()),
    lan: lan(),
    async close() {
      const closing = relay.close();
      server.closeAllConnections();
      await closing;
      leaveRedis?.();
    },
  };
}
