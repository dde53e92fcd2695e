import * as v from 'valibot';
import { FORMAT } from '../../table/model/format';
import { Count } from '../../table/model/primitives';
import { Secret } from '../protocol/envelope';
import { PROTOCOL } from '../protocol/messages';

/** The bytes of a parcel that one message carries. In base64, the most is well within a message's limit. */
export const PIECE_BYTES = { least: 8000, first: 32_000, most: 512_000 } as const;

export const VERSION = { protocol: PROTOCOL, format: FORMAT } as const;

/** What a greeting holds in every version, so that any two can tell which must update. */
export const GreetingOfAnyVersion = v.object({
  type: v.literal('hello'),
  code: Secret,
  protocol: v.number(),
  format: v.number(),
});

const Percent = v.pipe(Count, v.maxValue(100));

export const ToSender = v.variant('type', [
  /** The token tells the device that opened the link first from any other, also after a drop or a reload. */
  v.object({ ...GreetingOfAnyVersion.entries, token: Secret, device: v.pipe(v.string(), v.maxLength(300)) }),
  /** Asking for the next piece acknowledges all before it. */
  v.object({ type: v.literal('want'), from: Count, length: v.pipe(Count, v.maxValue(PIECE_BYTES.most)) }),
  v.object({ type: v.literal('storing'), percent: Percent }),
  v.object({ type: v.literal('stored') }),
  v.object({ type: v.literal('running') }),
  v.object({ type: v.literal('end'), reason: v.picklist(['declined', 'unstored']) }),
]);
export type ToSender = v.InferOutput<typeof ToSender>;

const ENDINGS = [
  'taken',
  'expired',
  'senderOlder',
  'receiverOlder',
  'cancelled',
  'declined',
  'unsent',
  'unstored',
  'lost',
] as const;
/** Why a move did not happen. After each of them the table is still the sender's. */
export type Ending = (typeof ENDINGS)[number];

export const ToReceiver = v.variant('type', [
  v.object({ type: v.literal('check') }),
  v.object({ type: v.literal('packing'), percent: Percent }),
  v.object({ type: v.literal('parcel'), size: Count }),
  v.object({ type: v.literal('piece'), from: Count, bytes: v.pipe(v.string(), v.nonEmpty()) }),
  /** The sender has given the table up, and that is on its disk. */
  v.object({ type: v.literal('yours') }),
  v.object({ type: v.literal('end'), reason: v.picklist(ENDINGS) }),
]);
export type ToReceiver = v.InferOutput<typeof ToReceiver>;
