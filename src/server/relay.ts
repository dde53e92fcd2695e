import type { Server as HttpServer } from 'node:http';
import { Server, type Socket } from 'socket.io';
import * as v from 'valibot';
import {
  DEVICES,
  FRAME_BYTES,
  type FromRelay,
  Handshake,
  HOST_TABS,
  MESSAGE_BYTES,
  type RelayRefusal,
  type ToRelay,
} from '../link/protocol/envelope';
import { rateLimit } from '../link/protocol/rates';
import { roomOf } from '../link/protocol/room';

export type Relay = Server<ToRelay, FromRelay>;
type Client = Socket<ToRelay, FromRelay>;

const MOST = { host: HOST_TABS, guest: DEVICES - 1 } as const;
const MOST_CONNECTIONS = 10_000;
/** A guest says hello at once. One that stays silent is dropped, to free its place. */
const SILENCE_MS = 10_000;

function turnAway(client: Client, reason: RelayRefusal): void {
  client.emit('refused', reason);
  client.disconnect(true);
}

function limitRate(client: Client, role: keyof typeof MOST): void {
  const spend = rateLimit(role);
  client.use((packet: unknown[], next) => {
    const size = packet.reduce<number>(
      (total, part) => total + (typeof part === 'string' ? Buffer.byteLength(part) : 0),
      0,
    );
    const mayBeAnswered = packet[0] === 'alive';
    if (!packet.every((part) => typeof part === 'string' || (mayBeAnswered && typeof part === 'function')))
      client.disconnect(true);
    else if (size > FRAME_BYTES) turnAway(client, 'size');
    else if (spend(size)) next();
    else turnAway(client, 'rate');
  });
}

function serveHost(relay: Relay, client: Client, room: string): void {
  const guests = relay.to(`guest:${room}`);
  client.on('toGuest', (guest, text) => relay.to(`guest:${room}:${guest}`).emit('fromHost', text));
  client.on('drop', (guest) => {
    const dropped = relay.in(`guest:${room}:${guest}`);
    dropped.disconnectSockets(true);
    // The call above goes through Redis, if there is one, so it does nothing while Redis is down.
    dropped.local.disconnectSockets(true);
  });
  client.on('disconnect', () => guests.emit('hostChanged'));
  client.emit('room', room);
  guests.emit('hostChanged');
}

function serveGuest(relay: Relay, client: Client, room: string): void {
  const hosts = relay.to(`host:${room}`);
  const silence = setTimeout(() => client.disconnect(true), SILENCE_MS);
  void client.join(`guest:${room}:${client.id}`);
  client.on('toHost', (text) => {
    clearTimeout(silence);
    hosts.emit('fromGuest', client.id, text);
  });
  client.on('disconnect', () => {
    clearTimeout(silence);
    hosts.emit('guestLeft', client.id);
  });
}

/** A browser always names the page's origin. Another program can name any, so this keeps out sites and not people. */
function isServed({ handshake: { headers } }: Client, origins: string[] | undefined): boolean {
  const { origin = '', host = '' } = headers;
  return !origins || [...origins, `http://${host}`, `https://${host}`].includes(origin);
}

async function welcome(relay: Relay, client: Client): Promise<void> {
  const handshake = v.safeParse(Handshake, client.handshake.auth);
  if (!handshake.success) return turnAway(client, 'handshake');
  const { output } = handshake;
  const [role, room] =
    'hostKey' in output ? (['host', roomOf(output.hostKey)] as const) : (['guest', output.room] as const);
  if (relay.engine.clientsCount > MOST_CONNECTIONS) return turnAway(client, 'busy');

  // Handlers go on before anything is awaited, or a guest's first message would be lost.
  void client.join(`${role}:${room}`);
  limitRate(client, role);
  client.on('alive', (acknowledge: unknown) => void (acknowledge instanceof Function && (acknowledge as () => void)()));
  (role === 'host' ? serveHost : serveGuest)(relay, client, room);

  // If another relay process has died, the count times out, and this process's own count has to do.
  const peers = relay.in(`${role}:${room}`);
  const present = await peers.fetchSockets().catch(() => peers.local.fetchSockets());
  if (present.length > MOST[role]) turnAway(client, 'full');
}

/** Routes guest to host and host to one guest. It stores nothing and reads no message. */
export function attachRelay(server: HttpServer, origins?: string[]): Relay {
  const relay: Relay = new Server(server, {
    transports: ['websocket'],
    serveClient: false,
    // Leaves room to say why a frame is refused, where socket.io would only hang up.
    maxHttpBufferSize: 2 * MESSAGE_BYTES,
    pingInterval: 5000,
    pingTimeout: 8000,
    connectTimeout: SILENCE_MS,
  });
  relay.on('connection', (client) =>
    isServed(client, origins) ? void welcome(relay, client) : turnAway(client, 'origin'),
  );
  return relay;
}
