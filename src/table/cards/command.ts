import * as v from 'valibot';
import { CALL, CharacterIds, DECLARATION, Target } from '../command-base';
import { Id, listOf, Name, whole } from '../fields';
import { LIMITS } from '../limits';
import { CardId, HouseRuleSchema } from './entry';
import { Mapping, Score } from './sheet';
import { Damage, DeckIdSchema } from './table';

const FromHand = v.pipe(listOf(CardId, LIMITS.handSize), v.minLength(1, 'must hold a card'));

/** A nameless opponent's attribute, or a group that opposes with its best. */
const Opponent = v.union([v.object({ value: Score }), v.object({ characterIds: CharacterIds, attributeId: Id })]);
export type Opponent = v.InferOutput<typeof Opponent>;

export const CARD_COMMANDS = [
  v.object({ type: v.literal('declarePlay'), ...DECLARATION, skillId: v.nullable(Id) }),
  v.object({ type: v.literal('callPlay'), ...CALL, attributeId: v.nullable(Id) }),
  v.object({ type: v.literal('opposePlay'), target: Target, opponent: v.nullable(Opponent) }),
  v.object({ type: v.literal('play'), characterId: Id, attributeId: Id, skillId: v.nullable(Id), cards: FromHand }),
  /** Null: the real deck has no card left. */
  v.object({ type: v.literal('enterFlip'), actionId: Id, card: v.nullable(CardId) }),
  /** 0 withdraws damage that is still to be discarded for. */
  v.object({ type: v.literal('damage'), characterId: Id, damage: Damage }),
  v.object({ type: v.literal('takeWounds'), characterId: Id, cards: FromHand }),
  v.object({ type: v.literal('heal'), characterId: Id, wounds: whole(1, LIMITS.handSize) }),
  v.object({ type: v.literal('refill'), characterId: Id }),
  /** The card is given only for a real deck. */
  v.object({ type: v.literal('readAura'), card: v.nullable(CardId) }),
  v.object({ type: v.literal('redeal') }),
  v.object({ type: v.literal('setHouseRule'), houseRule: HouseRuleSchema }),
  v.object({ type: v.literal('setTies'), tiesSucceed: v.boolean() }),
  v.object({ type: v.literal('setRealDeck'), realDeck: v.boolean() }),
  v.object({ type: v.literal('renameAttribute'), attributeId: Id, name: Name }),
  v.object({ type: v.literal('setSuit'), attributeId: Id, suit: Id }),
  v.object({ type: v.literal('changeDeck'), deck: DeckIdSchema, mapping: Mapping }),
] as const;
export type CardCommand = v.InferOutput<(typeof CARD_COMMANDS)[number]>;
export type Named<T extends CardCommand['type']> = Extract<CardCommand, { type: T }>;
