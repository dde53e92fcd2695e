import { setImmediate } from 'node:timers';
import { openPipe } from '../../../src/link/direct/pipe';

const BROWSER_BUFFER = 1 << 20;

/** Two pipes over a stand-in for a peer connection, which keeps what is sent during a gap, as a real one does. */
export function wires() {
  let flowing = true;
  const ends = [0, 1].map((side) => {
    const waiting = [];
    const channel = {
      readyState: 'open',
      bufferedAmount: 0,
      send(frame) {
        if (frame.length > 16_384 || channel.bufferedAmount > BROWSER_BUFFER)
          throw new Error('The browser refused a frame.');
        channel.bufferedAmount += frame.length;
        waiting.push(frame);
        queueMicrotask(drain);
      },
    };
    function drain() {
      while (flowing && waiting.length > 0) {
        const frame = waiting.shift();
        const before = channel.bufferedAmount;
        channel.bufferedAmount -= frame.length;
        if (ends[1 - side].channel.readyState === 'open') ends[1 - side].channel.onmessage({ data: frame.buffer });
        const low = channel.bufferedAmountLowThreshold;
        if (before > low && channel.bufferedAmount <= low) channel.onbufferedamountlow();
      }
    }
    const connection = {
      connectionState: 'connected',
      createDataChannel: () => channel,
      close() {
        channel.readyState = 'closed';
        const other = ends[1 - side].channel;
        if (other.readyState === 'open') queueMicrotask(other.onclose);
      },
    };
    const pipe = openPipe(connection);
    channel.onopen();
    return { channel, connection, pipe, drain };
  });
  function report(state, sides) {
    for (const { connection } of sides.map((side) => ends[side])) {
      connection.connectionState = state;
      connection.onconnectionstatechange();
    }
  }
  return {
    pipes: ends.map(({ pipe }) => pipe),
    /** Stops the flow. The ends that are named notice. */
    gap(noticedBy = [0, 1]) {
      flowing = false;
      report('failed', noticedBy);
    },
    mend() {
      flowing = true;
      report('connected', [0, 1]);
      ends.forEach(({ drain }) => drain());
    },
  };
}

export const settle = () => new Promise((resolve) => setImmediate(resolve));
