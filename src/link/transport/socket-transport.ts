import { io, type Socket } from 'socket.io-client';
import * as v from 'valibot';
import { type FromRelay, type Handshake, RELAY_REFUSALS, type RelayRefusal, type ToRelay } from '../protocol/envelope';
import type { Transport } from './transport';

interface Dialled {
  socket: Socket<FromRelay, ToRelay>;
  check: () => void;
  close: () => void;
}

const RETRY_MS = 3000;
const CHECK_MS = 2000;

/** What a relay says is not sealed, so it may give only its own reasons, and never one of the GM's. */
const isRefusal = (word: unknown): word is RelayRefusal => v.is(v.picklist(Object.keys(RELAY_REFUSALS)), word);
const isText = (part: unknown): part is string => typeof part === 'string';

function dial(pageUrl: string, handshake: Handshake): Dialled {
  const { origin, pathname } = new URL('socket.io', pageUrl);
  const socket: Dialled['socket'] = io(origin, {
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
      const hangUp = (): void => void socket.disconnect();
      // The relay drops a last message that arrives together with the goodbye.
      if (socket.off().connected) socket.timeout(CHECK_MS).emit('alive', hangUp);
      else hangUp();
    },
  };
}

/** Goes through the relay at `pageUrl`, or the one that serves the page there. */
export function socketTransport(pageUrl: string): Transport {
  return {
    host(hostKey, on) {
      const { socket, check, close } = dial(pageUrl, { hostKey });
      socket.on('room', on.state);
      socket.on('refused', (reason) => on.state(null, isRefusal(reason) ? reason : undefined));
      socket.on('connect_error', () => on.state(null));
      socket.on('disconnect', () => on.state(null));
      socket.on('fromGuest', (guest, text) => isText(guest) && isText(text) && on.receive(guest, text));
      socket.on('guestLeft', on.left);
      return {
        send: (guest, text) => void (socket.connected && socket.emit('toGuest', guest, text)),
        drop: (guest) => void (socket.connected && socket.emit('drop', guest)),
        check,
        close,
      };
    },
    join(room, on) {
      const { socket, check, close } = dial(pageUrl, { room });
      socket.on('connect', () => on.state('open'));
      socket.on('hostChanged', () => on.state('open'));
      socket.on('refused', (reason) => on.state(isRefusal(reason) ? reason : 'lost'));
      socket.on('connect_error', () => on.state('lost'));
      socket.on('disconnect', () => on.state('lost'));
      socket.on('fromHost', (text) => isText(text) && on.receive(text));
      return { send: (text) => void (socket.connected && socket.emit('toHost', text)), check, close };
    },
  };
}
