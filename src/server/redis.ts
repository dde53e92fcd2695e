import { createAdapter } from '@socket.io/redis-adapter';
import { createClient } from 'redis';
import type { Relay } from './relay';

const RETRY_MS = 500;

/** Lets several relay processes serve the same tables. Gives a function that disconnects. */
export async function shareThroughRedis(relay: Relay, url: string): Promise<() => void> {
  let state: 'starting' | 'up' | 'down' = 'starting';
  // A wrong address should stop the start; a later outage should not stop the server.
  const subscriber = createClient({
    url,
    socket: { reconnectStrategy: (_, cause) => (state === 'starting' ? cause : RETRY_MS) },
  });
  // Messages are dropped during an outage, since a queue would grow without limit and arrive stale.
  const publisher = subscriber.duplicate({ disableOfflineQueue: true });
  const publish = publisher.publish.bind(publisher);
  // The adapter does not wait for what it publishes, so a failure would end the process.
  Object.assign(publisher, {
    publish: (channel: string, message: string | Buffer) => publish(channel, message).catch(() => 0),
  });

  const clients = [publisher, subscriber];
  for (const client of clients) {
    client.on('error', (error: Error) => {
      if (state !== 'up' || client.isReady) return;
      state = 'down';
      console.error(`Redis is out of reach (${error.message}). Trying again until it is back.`);
    });
    client.on('ready', () => {
      if (state !== 'down' || !clients.every(({ isReady }) => isReady)) return;
      state = 'up';
      console.error('Redis is back.');
      // Any device may have missed something. Each dials again at once, and starts afresh.
      for (const { conn } of relay.sockets.sockets.values()) conn.close();
    });
  }
  await Promise.all(clients.map((client) => client.connect())).catch((error: unknown) => {
    throw new Error(
      `Cannot reach the Redis server given with --redis: ${error instanceof Error ? error.message || error.name : ''}`,
    );
  });
  state = 'up';
  relay.adapter(createAdapter(publisher, subscriber));
  return () => clients.forEach((client) => client.destroy());
}
