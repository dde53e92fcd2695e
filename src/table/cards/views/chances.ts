import { cardById } from '../../../rules/cards/decks';
import { strongestPlays } from '../../../rules/cards/hand';
import { DIFFICULTIES } from '../../../rules/cards/ladder';
import { oddsFrom } from '../../../rules/cards/odds';
import { byId } from '../../model/ids';
import { facing, type Opposition } from '../model/action';
import { commit } from '../model/commitment';
import { judgedPlay } from '../model/judging';
import type { CardSheet } from '../model/sheet';
import type { Attribute } from '../model/table';
import { type CardView, knownPiles } from './view';

/**
 * The chance at each level, from what the view's seat knows. It is for the `chosen` cards or, with none, for the
 * best play in the hand at that level. Empty if there is no card to play.
 */
export function ladderChances(
  view: CardView,
  sheet: CardSheet,
  attribute: Attribute,
  skillId: string | null,
  chosen: string[],
  opposition: Opposition | null = null,
): number[] {
  const hand = byId(view.hands, sheet.id)?.cards.map(cardById) ?? [];
  const plays = chosen.length > 0 ? [chosen] : strongestPlays(hand, sheet.edge).map((play) => play.map(({ id }) => id));
  const opponent = facing(opposition, attribute.id);
  const chanceOf = oddsFrom(knownPiles(view, chosen), attribute.suit, view.houseRule);
  const commitments = plays.map((played) => commit(view, sheet, attribute, skillId, played));
  if (commitments.length === 0) return [];
  return DIFFICULTIES.map((difficulty) =>
    Math.max(...commitments.map((commitment) => chanceOf(judgedPlay(commitment, difficulty, opponent)))),
  );
}
