import { base64 } from '@scure/base';
import type { Invite } from '../protocol/invite';
import { parseMessage } from '../protocol/messages';
import { roomOf } from '../protocol/room';
import { sealedHost } from '../seal/sealed-host';
import { keyPairOf, keyText } from '../seal/session';
import type { Line, Transport } from '../transport/transport';
import { type Ending, GreetingOfAnyVersion, type ToReceiver, ToSender, VERSION } from './messages';
import { inSteps, type MoveProgress, NO_PROGRESS, percentOf } from './progress';
import { wordsOf } from './words';

/** The table that is sent. None of these rejects: each gives false or null if it failed. */
export interface Leaving {
  freeze: () => Promise<boolean>;
  pack: (onProgress: (share: number) => void) => Promise<Blob | null>;
  thaw: () => Promise<unknown>;
  giveUp: (device: string) => Promise<boolean>;
  /** False once the old copy has been taken up again. */
  isGone: () => Promise<boolean>;
}

export interface Sender extends Line {
  invite: Invite;
  /** The GM's tap. Until then, nothing of the table is read. */
  move: () => Promise<void>;
  /** Does nothing once the table is being given up. */
  cancel: () => void;
}

export const LINK_MINUTES = 5;
const LINK_MS = LINK_MINUTES * 60_000;
/** A table stays frozen this long for a receiver that has dropped. */
export const PATIENCE_MS = 60_000;

/** Offers a table in a room of its own, to the first device that opens the link. */
export function sendTable(
  transport: Transport,
  { hostKey, code, sealSecret }: Record<'hostKey' | 'code' | 'sealSecret', string>,
  table: Leaving,
  onChange: (progress: MoveProgress) => void,
): Sender {
  const keys = keyPairOf(sealSecret);
  const expiresAt = Date.now() + LINK_MS;
  let progress = NO_PROGRESS;
  let receiver: { token: string; device: string; guest: string | null } | null = null;
  let parcel: Blob | null = null;
  let freezing: Promise<boolean> | undefined;
  /** Once this has begun, the move can no longer be called off. */
  let givingUp: Promise<void> | undefined;
  let timer = setTimeout(end, LINK_MS, 'expired');

  const isAt = (...steps: MoveProgress['step'][]): boolean => steps.includes(progress.step);
  const isFrozen = (): boolean => isAt('packing', 'sending', 'storing') && !givingUp;

  function show(change: Partial<MoveProgress>): void {
    onChange((progress = { ...progress, ...change }));
  }

  function say(message: ToReceiver, guest: string | null | undefined = receiver?.guest): void {
    if (guest) line.send(guest, JSON.stringify(message));
  }

  function end(reason: Ending): void {
    if (givingUp || isAt('ended')) return;
    clearTimeout(timer);
    parcel = null;
    void freezing?.then((frozen) => frozen && table.thaw());
    show({ step: 'ended', ending: reason });
    say({ type: 'end', reason });
  }

  /** The timer alone is not enough, since it stands still while a device sleeps. */
  function checkExpiry(): void {
    if (isAt('meeting', 'checking') && Date.now() >= expiresAt) end('expired');
  }

  async function sayStanding(): Promise<void> {
    if (isAt('checking')) say({ type: 'check' });
    else if (isAt('packing')) say({ type: 'packing', percent: progress.percent });
    else if (parcel) say({ type: 'parcel', size: parcel.size });
    else if (isAt('handing', 'done'))
      say((await table.isGone()) ? { type: 'yours' } : { type: 'end', reason: 'cancelled' });
  }

  function greeted(guest: string, text: string, label: string): void {
    const stamp = parseMessage(GreetingOfAnyVersion, text);
    if (stamp?.code !== code) return;
    checkExpiry();
    const ahead = stamp.protocol - VERSION.protocol || stamp.format - VERSION.format;
    if (ahead !== 0) {
      const reason = ahead > 0 ? 'senderOlder' : 'receiverOlder';
      if (isAt('meeting')) show({ ending: reason });
      return say({ type: 'end', reason }, guest);
    }
    const hello = parseMessage(ToSender, text);
    if (hello?.type !== 'hello') return;
    if (isAt('ended')) return say({ type: 'end', reason: progress.ending ?? 'cancelled' }, guest);
    if (receiver && receiver.token !== hello.token) return say({ type: 'end', reason: 'taken' }, guest);
    receiver = { token: hello.token, device: hello.device, guest };
    if (isAt('meeting', 'checking')) show({ step: 'checking', words: wordsOf(label), ending: null });
    else clearTimeout(timer);
    show({ connected: true });
    void sayStanding();
  }

  async function sendPiece(whole: Blob, from: number, length: number): Promise<void> {
    show({ step: 'sending', percent: percentOf(from, whole.size) });
    const bytes = await whole
      .slice(from, from + length)
      .arrayBuffer()
      .catch(() => null);
    if (!bytes) end('unsent');
    else if (parcel) say({ type: 'piece', from, bytes: base64.encode(new Uint8Array(bytes)) });
  }

  async function giveUp(device: string): Promise<void> {
    if (!(await table.giveUp(device))) {
      givingUp = undefined;
      return end('unsent');
    }
    parcel = null;
    show({ step: 'handing' });
    await sayStanding();
  }

  function hear(message: ToSender, device: string): void {
    if (message.type === 'end') return end(message.reason);
    if (message.type === 'running' && isAt('handing')) return show({ step: 'done' });
    if (!parcel) return;
    if (message.type === 'want') void sendPiece(parcel, message.from, message.length);
    else if (message.type === 'storing') show({ step: 'storing', percent: message.percent });
    else if (message.type === 'stored') givingUp ??= giveUp(device);
  }

  function lose(): void {
    if (!receiver?.guest) return;
    receiver.guest = null;
    show({ connected: false });
    if (isFrozen()) timer = setTimeout(end, PATIENCE_MS, 'lost');
  }

  const line = sealedHost(transport, hostKey, keys, {
    receive(guest, text, label) {
      const message = parseMessage(ToSender, text);
      if (!message || message.type === 'hello') greeted(guest, text, label);
      else if (guest === receiver?.guest) hear(message, receiver.device);
    },
    left: (guest) => void (guest === receiver?.guest && lose()),
    state: (room) => void (room === null && lose()),
    isSeated: (guest) => guest === receiver?.guest,
  });

  return {
    invite: { room: roomOf(hostKey), code, key: keyText(keys), move: true },
    async move() {
      checkExpiry();
      if (!isAt('checking') || !progress.connected) return;
      clearTimeout(timer);
      const showPacking = (percent: number): void => {
        show({ step: 'packing', percent });
        void sayStanding();
      };
      showPacking(0);
      const frozen = await (freezing = table.freeze());
      const packed =
        frozen && isAt('packing') && (await table.pack(inSteps((percent) => isAt('packing') && showPacking(percent))));
      if (!packed || !isAt('packing')) return end('unsent');
      parcel = packed;
      show({ step: 'sending', percent: 0 });
      await sayStanding();
    },
    cancel: () => end('cancelled'),
    check() {
      checkExpiry();
      line.check();
    },
    close() {
      end('cancelled');
      // The receiver must still hear how the giving up went.
      if (givingUp) void givingUp.then(line.close);
      else line.close();
    },
  };
}
