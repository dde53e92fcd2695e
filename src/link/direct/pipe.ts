import { FRAME_BYTES } from '../protocol/envelope';

interface PipeEvents {
  receive: (text: string) => void;
  /** The other end sent a message past the limit. It was not kept. */
  tooLong: () => void;
  /** `state` has changed. */
  change: () => void;
}

/** Carries whole messages between two devices, in order. */
export interface Pipe {
  /** A pipe that is `down` may come `up` again, even after the browser has called it failed. */
  state: () => 'up' | 'down' | 'closed';
  listen: (on: PipeEvents) => void;
  send: (text: string) => void;
  close: () => void;
}

/**
 * The first character of each message in a pipe. Making a pipe takes two QR scans, so it is reused: `call` and `hangUp`
 * do inside it what connecting and disconnecting do at a relay.
 */
export const MARKS = {
  text: 'T',
  /** From a guest, who starts afresh. */
  call: 'C',
  /** From the host, who has come, gone or lost track of the call. The guest calls again. */
  ring: 'R',
  /** From either end. The host may give a refusal after it. */
  hangUp: 'H',
} as const;

/** The largest piece that every browser takes. Its first byte says whether it ends a message. */
const PIECE_BYTES = 16_384;
/** A browser closes a channel whose buffer overflows, so the rest waits here. */
const BUFFER_BYTES = 16 * PIECE_BYTES;
/** A device that is this far behind is not reading. */
const BACKLOG_BYTES = 32 * FRAME_BYTES;

function piecesOf(text: string): Uint8Array<ArrayBuffer>[] {
  const bytes = new TextEncoder().encode(text);
  const room = PIECE_BYTES - 1;
  return Array.from({ length: Math.ceil(bytes.length / room) || 1 }, (_, index) => {
    const part = bytes.subarray(index * room, (index + 1) * room);
    const piece = new Uint8Array(part.length + 1);
    piece[0] = Number((index + 1) * room >= bytes.length);
    piece.set(part, 1);
    return piece;
  });
}

export function openPipe(connection: RTCPeerConnection): Pipe {
  const channel = connection.createDataChannel('table', { negotiated: true, id: 0 });
  const decoder = new TextDecoder();
  const backlog: Uint8Array<ArrayBuffer>[] = [];
  let backlogBytes = 0;
  let arriving = { text: '', bytes: 0 };
  let on: PipeEvents | undefined;
  let state: ReturnType<Pipe['state']> = 'down';

  function become(next: typeof state): void {
    if (state === next || state === 'closed') return;
    state = next;
    on?.change();
  }

  function close(): void {
    backlog.length = 0;
    connection.close();
    become('closed');
  }

  function flush(): void {
    while (channel.readyState === 'open' && channel.bufferedAmount < BUFFER_BYTES) {
      const piece = backlog.shift();
      if (!piece) return;
      backlogBytes -= piece.length;
      channel.send(piece);
    }
  }

  const review = (): void =>
    become(channel.readyState === 'open' && connection.connectionState === 'connected' ? 'up' : 'down');
  channel.binaryType = 'arraybuffer';
  channel.bufferedAmountLowThreshold = BUFFER_BYTES / 2;
  channel.onbufferedamountlow = flush;
  channel.onopen = connection.onconnectionstatechange = review;
  channel.onclose = close;
  channel.onmessage = ({ data }: MessageEvent<unknown>) => {
    if (!(data instanceof ArrayBuffer) || data.byteLength === 0) return close();
    const piece = new Uint8Array(data);
    const part = decoder.decode(piece.subarray(1), { stream: !piece[0] });
    const bytes = arriving.bytes + piece.length - 1;
    // One more for the mark that the transport puts before a message.
    const fits = bytes <= FRAME_BYTES + 1;
    const text = fits ? arriving.text + part : '';
    arriving = piece[0] ? { text: '', bytes: 0 } : { text, bytes };
    if (!piece[0]) return;
    if (fits) on?.receive(text);
    else on?.tooLong();
  };

  return {
    state: () => state,
    listen: (events) => void (on = events),
    send(text) {
      if (channel.readyState !== 'open') return;
      for (const piece of piecesOf(text)) {
        backlog.push(piece);
        backlogBytes += piece.length;
      }
      if (backlogBytes > BACKLOG_BYTES) close();
      else flush();
    },
    close,
  };
}
