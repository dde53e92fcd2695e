import { base64 } from '@scure/base';
import type { Invite } from '../protocol/invite';
import { parseMessage } from '../protocol/messages';
import { allowance } from '../protocol/rates';
import { sealedGuest } from '../seal/sealed-guest';
import { unlessForged } from '../seal/session';
import type { Line, Transport } from '../transport/transport';
import { type Ending, PIECE_BYTES, ToReceiver, type ToSender, VERSION } from './messages';
import { inSteps, type MoveProgress, NO_PROGRESS, percentOf } from './progress';
import { wordsOf } from './words';

/** This device's part in a move. Neither function rejects: each gives false if it failed. */
export interface Arriving {
  token: string;
  /** What the old copy will say that the table went to. */
  device: string;
  /** The table was stored whole before a reload. */
  stored: boolean;
  store: (parcel: Blob, onProgress: (share: number) => void) => Promise<boolean>;
  run: () => Promise<boolean>;
}

export interface Receiver extends Line {
  /** Calls the move off, if the sender has not yet given the table up. */
  decline: () => void;
}

/** With no answer for this long, the receiver shakes hands again. */
const SILENCE_MS = 10_000;
/** A piece grows while it takes less than this, and shrinks if it takes four times as long. */
const QUICK_MS = 250;
/** With the largest pieces, this keeps both ends within the relay's rates. */
const PIECES_A_SECOND = 40;

/** Fetches a table from the device that made `invite`, piece by piece, and runs it once that device has given it up. */
export function receiveTable(
  transport: Transport,
  { room, code, key }: Invite,
  table: Arriving,
  onChange: (progress: MoveProgress) => void,
): Receiver {
  const spend = allowance(PIECES_A_SECOND, PIECES_A_SECOND);
  const pieces: Blob[] = [];
  let progress = NO_PROGRESS;
  let [size, received, askedAt] = [0, 0, 0];
  let length: number = PIECE_BYTES.first;
  let reply: ((text: string) => void) | null = null;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let [closed, starting] = [false, false];

  const say = (message: ToSender): void => reply?.(JSON.stringify(message));

  function show(change: Partial<MoveProgress>): void {
    if (!closed) onChange((progress = { ...progress, ...change }));
  }

  function after(ms: number, next: () => void): void {
    clearTimeout(timer);
    if (!closed) timer = setTimeout(next, ms);
  }

  function close(): void {
    closed = true;
    reply = null;
    clearTimeout(timer);
    pieces.length = 0;
    line.close();
  }

  function end(ending: Ending): void {
    show({ step: 'ended', ending });
    close();
  }

  function lose(): void {
    reply = null;
    show({ connected: false });
    after(SILENCE_MS, tryAgain);
  }

  function greet(): void {
    const hello: ToSender = { type: 'hello', code, ...VERSION, token: table.token, device: table.device };
    lose();
    line.greet(JSON.stringify(hello));
  }

  function tryAgain(): void {
    length = PIECE_BYTES.least;
    line.check();
    greet();
  }

  async function store(): Promise<void> {
    const showStoring = (percent: number): void => {
      show({ step: 'storing', percent });
      say({ type: 'storing', percent });
    };
    const parcel = new Blob(pieces.splice(0));
    showStoring(0);
    if (await table.store(parcel, inSteps(showStoring))) {
      show({ step: 'handing' });
      return say({ type: 'stored' });
    }
    say({ type: 'end', reason: 'unstored' });
    end('unstored');
  }

  function ask(): void {
    if (!spend(1)) return after(1000 / PIECES_A_SECOND, ask);
    show({ step: 'sending', percent: percentOf(received, size) });
    askedAt = performance.now();
    after(SILENCE_MS, tryAgain);
    say({ type: 'want', from: received, length });
  }

  function take(from: number, text: string): void {
    // A piece that was asked for before a drop can come as well as the one that was asked for since.
    if (progress.step !== 'sending' || from !== received) return;
    const bytes = unlessForged(() => base64.decode(text));
    if (!bytes) return;
    clearTimeout(timer);
    pieces.push(new Blob([new Uint8Array(bytes)]));
    received += bytes.length;
    const took = performance.now() - askedAt;
    if (took < QUICK_MS) length = Math.min(PIECE_BYTES.most, 2 * length);
    else if (took > 4 * QUICK_MS) length = Math.max(PIECE_BYTES.least, Math.floor(length / 2));
    if (received < size) ask();
    else void store();
  }

  async function run(): Promise<void> {
    if (progress.step !== 'handing' || starting) return;
    starting = true;
    if (!(await table.run())) {
      // The sender no longer has the table, so this is no ending: the copy here waits to be taken up.
      show({ connected: false });
      return close();
    }
    say({ type: 'running' });
    show({ step: 'done' });
    close();
  }

  function hear(message: ToReceiver, label: string): void {
    if (message.type === 'piece') return take(message.from, message.bytes);
    clearTimeout(timer);
    show({ connected: true });
    if (message.type === 'end') end(message.reason);
    else if (message.type === 'yours') void run();
    else if (message.type === 'check') show({ step: 'checking', words: wordsOf(label) });
    else if (message.type === 'packing') show({ step: 'packing', percent: message.percent });
    else if (progress.step === 'handing') say({ type: 'stored' });
    else if (progress.step !== 'storing') {
      size = message.size;
      ask();
    }
  }

  const line = sealedGuest(transport, room, key ?? '', {
    receive(text, answer, label) {
      const message = parseMessage(ToReceiver, text);
      if (!message || closed) return;
      reply = answer;
      hear(message, label);
    },
    state: (state) => (state === 'open' ? greet() : lose()),
    broken: greet,
  });
  if (table.stored) show({ step: 'handing' });

  return {
    decline() {
      say({ type: 'end', reason: 'declined' });
      close();
    },
    check: line.check,
    close,
  };
}
