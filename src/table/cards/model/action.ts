import * as v from 'valibot';
import { isCardId } from '../../../rules/cards/decks';
import { HOUSE_RULES } from '../../../rules/cards/verdict';
import { CommonAction, newCommonAction } from '../../model/action';
import { byId } from '../../model/ids';
import { LIMITS } from '../../model/limits';
import { Id, listOf, Name, rowsOf } from '../../model/primitives';
import { CardAttack, Shifts } from './attack';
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

export const Opposition = v.object({
  name: Name,
  /** A player's form has none unless the GM reveals it. */
  value: v.nullable(Score),
  /** Who was chosen, and with what. With no attribute they oppose with the action's own, whichever that comes to be. */
  characterIds: listOf(Id, LIMITS.characters),
  attributeId: v.nullable(Id),
  scores: rowsOf(v.object({ id: Id, value: Score })),
});
export type Opposition = v.InferOutput<typeof Opposition>;

/** An opposition as it stands against an action with this attribute. */
export function facing(opposition: Opposition | null, attributeId: string | null | undefined): Opposition | null {
  return (
    opposition && {
      ...opposition,
      value: byId(opposition.scores, opposition.attributeId ?? attributeId)?.value ?? opposition.value,
    }
  );
}

export const OpenCardAction = v.object({
  ...CommonAction.entries,
  skillId: v.nullable(Id),
  opponent: v.nullable(Opposition),
  attack: v.nullable(CardAttack),
  doom: CardIds,
  entering: v.nullable(v.object({ commitment: Commitment, turned: listOf(v.nullable(CardId)) })),
});
export type OpenCardAction = v.InferOutput<typeof OpenCardAction>;

export function newCardAction(id: string, characterId: string): OpenCardAction {
  return { ...newCommonAction(id, characterId), skillId: null, opponent: null, attack: null, doom: [] };
}
