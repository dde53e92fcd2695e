import { once } from 'node:events';
import { io } from 'socket.io-client';
import { onTestFinished } from 'vitest';
import { startServer } from '../../src/server/server';

/** A server in this process. The relay needs no build, so a one-line page stands in for it. */
export async function relayOn(options = {}) {
  const server = await startServer('test/fixtures/site', { host: '127.0.0.1', port: 0, ...options });
  onTestFinished(server.close);
  return server;
}

/** A bare client of the relay, which keeps what it hears. */
export function client(origin, auth) {
  const socket = io(origin, { auth, transports: ['websocket'], forceNew: true, reconnection: false });
  const heard = [];
  socket.onAny((...event) => heard.push(event));
  onTestFinished(() => socket.disconnect());
  return Object.assign(socket, {
    heard: (name) => heard.filter(([event]) => event === name).map(([, ...rest]) => rest),
  });
}

export async function hostOn(origin, hostKey = 'k'.repeat(25)) {
  const host = client(origin, { hostKey });
  const [room] = await once(host, 'room');
  return { host, room };
}

export async function guestOn(origin, room) {
  const guest = client(origin, { room });
  await once(guest, 'connect');
  return guest;
}

/** Resolves once the relay has dealt with all that these clients sent. */
export async function settled(...clients) {
  for (const each of clients) await each.emitWithAck('alive');
}
