import { io, type Socket } from 'socket.io-client';
import type { FromRelay, Handshake, ToRelay } from './envelope';

export interface Line {
  socket: Socket<FromRelay, ToRelay>;
  /** Call on waking: a phone's socket can look open and be dead. */
  check: () => void;
  close: () => void;
}

const RETRY_MS = 3000;
const CHECK_MS = 2000;

/** A connection to the relay beside the page at `pageUrl`, which keeps reconnecting until it is closed. */
export function dial(pageUrl: string, handshake: Handshake): Line {
  const { origin, pathname } = new URL('socket.io', pageUrl);
  const socket: Line['socket'] = io(origin, {
    path: pathname,
    auth: handshake,
    transports: ['websocket'],
    forceNew: true,
    reconnectionDelay: 300,
    reconnectionDelayMax: RETRY_MS,
    timeout: 5000,
  });
  let closed = false;
  const redial = (): void => void (closed || socket.disconnect().connect());
  socket.on('disconnect', (reason) => reason === 'io server disconnect' && setTimeout(redial, RETRY_MS));
  return {
    socket,
    check() {
      if (socket.connected) socket.timeout(CHECK_MS).emitWithAck('alive').catch(redial);
      else redial();
    },
    close() {
      closed = true;
      socket.off().disconnect();
    },
  };
}
