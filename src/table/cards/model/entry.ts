import * as v from 'valibot';
import { CommonEntry, CommonResult } from '../../model/entry';
import { Count, Id } from '../../model/primitives';
import { Question } from '../../model/question';
import { CardId, CardIds, Commitment, Opposition } from './action';
import { CardAttack } from './attack';

export const PlayEntry = v.object({
  ...CommonResult.entries,
  kind: v.literal('play'),
  ...Commitment.entries,
  house: v.nullable(CardId),
  flips: CardIds,
  /** Null if the action was automatic and the cards stayed in the hand. */
  total: v.nullable(Count),
  opponent: v.nullable(Opposition),
  target: v.nullable(Count),
  mishap: v.boolean(),
  attack: v.optional(CardAttack),
  real: v.boolean(),
});
export type PlayEntry = v.InferOutput<typeof PlayEntry>;

export const CardEventEntry = v.object({
  ...CommonEntry.entries,
  kind: v.literal('cards'),
  actionId: Id,
  event: v.picklist(['aura', 'wounds']),
  cards: CardIds,
  /** What an aura reading answers. */
  question: v.optional(Question),
  /** The damage that a discard paid for. */
  damage: Count,
  real: v.boolean(),
});
export type CardEventEntry = v.InferOutput<typeof CardEventEntry>;
