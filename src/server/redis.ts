import { createAdapter } from '@socket.io/redis-adapter';
import { createClient } from 'redis';
import type { Relay } from './relay';

const RETRY_MS = 500;

/** Lets several relay processes serve the same tables. Gives a function that disconnects. */
export async function shareThroughRedis(relay: Relay, url: string): Promise<() => Promise<unknown>> {
  let connected = false;
  // A wrong address should stop the start; a later outage should not stop the server.
  const publisher = createClient({ url, socket: { reconnectStrategy: (_, cause) => (connected ? RETRY_MS : cause) } });
  const subscriber = publisher.duplicate();
  const clients = [publisher, subscriber];
  for (const client of clients)
    client.on('error', (error: Error) => connected && console.error(`Redis: ${error.message}`));
  await Promise.all(clients.map((client) => client.connect())).catch((error: unknown) => {
    throw new Error(
      `Cannot reach the Redis server given with --redis: ${error instanceof Error ? error.message || error.name : ''}`,
    );
  });
  connected = true;
  relay.adapter(createAdapter(publisher, subscriber));
  return () => Promise.all(clients.map((client) => client.close()));
}
