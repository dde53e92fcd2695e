import * as v from 'valibot';
import { isCardId } from '../../../rules/cards/decks';
import { HOUSE_RULES } from '../../../rules/cards/verdict';
import { CommonAction, newCommonAction } from '../../model/action';
import { LIMITS } from '../../model/limits';
import { Count, Id, listOf, Name } from '../../model/primitives';
import { Shifts } from './attack';
import { Score } from './sheet';
import { Spell } from './spell';

export const CardId = v.pipe(v.string(), v.check(isCardId, 'is not a card of any deck'));

export const CardIds = listOf(CardId);

export const HouseRuleSchema = v.picklist(HOUSE_RULES);

/** What a play commits to before any card is flipped. */
export const Commitment = v.object({
  attribute: v.object({ name: Name, suit: Id, value: Score }),
  overruled: v.nullable(Name),
  skill: v.nullable(Name),
  played: CardIds,
  shifts: Shifts,
  /** The round's exchange card, which counts if the play is opposed. */
  exchange: v.optional(CardId),
  /** The Doom cards that the GM spent on the target. */
  doom: CardIds,
  spell: v.optional(Spell),
  houseRule: HouseRuleSchema,
  tiesSucceed: v.boolean(),
});
export type Commitment = v.InferOutput<typeof Commitment>;

/** Who opposes an action: a bare score, or characters, whose best score is read when the action resolves. */
export const CardOpponent = v.variant('kind', [
  v.object({ kind: v.literal('score'), value: Score }),
  v.object({
    kind: v.literal('characters'),
    characterIds: v.pipe(listOf(Id, LIMITS.characters), v.minLength(1, 'must name who opposes')),
    /** An attribute or a power. With none they oppose with the action's own attribute, whichever that comes to be. */
    attributeId: v.nullable(Id),
  }),
]);
export type CardOpponent = v.InferOutput<typeof CardOpponent>;

/** What an opponent comes to against one play. */
export const Opposition = v.object({
  /** The GM's alone. */
  opponent: v.nullable(CardOpponent),
  /** Empty unless one character opposes. */
  name: Name,
  count: Count,
  /** Null while it is not known which attribute opposes, and for a player unless the GM reveals it. */
  value: v.nullable(Score),
});
export type Opposition = v.InferOutput<typeof Opposition>;

export const OpenCardAction = v.object({
  ...CommonAction.entries,
  skillId: v.nullable(Id),
  /** The spell that the GM's ruling is for. */
  spell: v.nullable(Spell),
  opponent: v.nullable(CardOpponent),
  /** The opponent as its player is told of it. Views have no sheets to read it from, and no result is made from it. */
  told: v.nullable(Opposition),
  doom: CardIds,
  entering: v.nullable(v.object({ commitment: Commitment, turned: listOf(v.nullable(CardId)) })),
});
export type OpenCardAction = v.InferOutput<typeof OpenCardAction>;

export function newCardAction(id: string, characterId: string): OpenCardAction {
  return { ...newCommonAction(id, characterId), skillId: null, spell: null, opponent: null, told: null, doom: [] };
}

export function opposingIds(opponent: CardOpponent | null | undefined): string[] {
  return opponent?.kind === 'characters' ? opponent.characterIds : [];
}
