import { memoryTransport } from '../transport/memory-transport';

/**
 * A relay that does as it likes. While `meddle` is set, each frame passes through `meddle(from, frame, deliver)`.
 * `guests` has each guest's line, with what it `sent` and `got`, and ways to speak `asGuest` and `asHost` on it.
 */
export function meddlingRelay() {
  const honest = memoryTransport();
  const pass = (from, frame, deliver) => (relay.meddle ? relay.meddle(from, frame, deliver) : deliver(frame));
  const relay = {
    ...honest,
    meddle: null,
    guests: [],
    join(room, on) {
      const guest = { sent: [], got: [], asHost: on.receive, asGuest: (frame) => line.send(frame) };
      relay.guests.push(guest);
      const line = honest.join(room, {
        ...on,
        receive: (frame) => guest.got.push(frame) && pass('host', frame, on.receive),
      });
      return { ...line, send: (frame) => guest.sent.push(frame) && pass('guest', frame, line.send) };
    },
  };
  return relay;
}
