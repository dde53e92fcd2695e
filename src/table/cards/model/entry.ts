import * as v from 'valibot';
import { isCardId } from '../../../rules/cards/decks';
import { HOUSE_RULES } from '../../../rules/cards/verdict';
import { CommonEntry, CommonResult } from '../../model/entry';
import { Count, Id, listOf, Name } from '../../model/primitives';
import { Score } from './sheet';

export const CardId = v.pipe(v.string(), v.check(isCardId, 'is not a card of any deck'));
export const CardIds = listOf(CardId);
export const HouseRuleSchema = v.picklist(HOUSE_RULES);

/** A player's form has no value unless the GM reveals it. */
export const Opposition = v.object({ name: Name, value: v.nullable(Score) });
export type Opposition = v.InferOutput<typeof Opposition>;

/** What a play commits to before any card is flipped. */
export const Commitment = v.object({
  attribute: v.object({ name: Name, suit: Id, value: Score }),
  overruled: v.nullable(Name),
  skill: v.nullable(Name),
  played: CardIds,
  houseRule: HouseRuleSchema,
  tiesSucceed: v.boolean(),
});
export type Commitment = v.InferOutput<typeof Commitment>;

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
  real: v.boolean(),
});
export type PlayEntry = v.InferOutput<typeof PlayEntry>;

export const CardEventEntry = v.object({
  ...CommonEntry.entries,
  kind: v.literal('cards'),
  event: v.picklist(['aura', 'wounds']),
  cards: CardIds,
  real: v.boolean(),
});
export type CardEventEntry = v.InferOutput<typeof CardEventEntry>;
