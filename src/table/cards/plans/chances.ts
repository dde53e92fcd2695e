import type { Card } from '../../../rules/cards/card';
import { cardById, isOdd } from '../../../rules/cards/decks';
import { cheapestDiscard, damageToEmpty, strongestPlays, worth } from '../../../rules/cards/hand';
import { knockoutOdds } from '../../../rules/cards/knockout-odds';
import { DIFFICULTIES } from '../../../rules/cards/ladder';
import { oddsFrom, totalOdds } from '../../../rules/cards/odds';
import { type Prospect, prospectOf } from '../../../rules/prospect';
import { byId } from '../../model/ids';
import type { Commitment } from '../model/action';
import type { CardAttack } from '../model/attack';
import { uses } from '../model/extras';
import { type Against, blowPlay, houseRuleFor, judgeBlow, judgedPlay } from '../model/judging';
import type { CardSheet } from '../model/sheet';
import { handLimit } from '../model/table';
import { type CardView, knownPiles } from '../views/view';
import type { PlayPlan } from './play';

/** The cards that a hand will hold once it has paid what it owes, as the app suggests. */
function cardsLeft(view: CardView, characterId: string): Card[] {
  const { cards = [], damage = 0 } = byId(view.hands, characterId) ?? {};
  const held = cards.map(cardById);
  const paid = damage > 0 ? cheapestDiscard(held, damage) : [];
  return held.filter((card) => !paid.includes(card));
}

/** The play that is chosen or, with no card chosen, each that could be the best. */
function candidates(view: CardView, sheet: CardSheet, commitment: Commitment): Commitment[] {
  if (commitment.played.length > 0) return [commitment];
  const hand = cardsLeft(view, sheet.id);
  // Single cards come first, so that Edge spends no more cards than it needs to.
  const plays = [...hand.map((card) => [card]), ...strongestPlays(hand, sheet.edge).filter(({ length }) => length > 1)];
  return plays.map((play) => ({ ...commitment, played: play.map(({ id }) => id) }));
}

/**
 * The chance at each level, from what the view's seat knows. It is for the chosen cards or, with none, for the best
 * play in the hand at that level. Empty if there is no card to play.
 */
export function ladderChances(
  view: CardView,
  sheet: CardSheet,
  commitment: Commitment,
  against: Against | null = null,
  difficulties: readonly number[] = DIFFICULTIES,
): number[] {
  const houseRule = houseRuleFor(commitment, against !== null);
  const chanceOf = oddsFrom(knownPiles(view, commitment.played), commitment.attribute.suit, houseRule);
  const plays = candidates(view, sheet, commitment);
  if (plays.length === 0) return [];
  return difficulties.map((level) => Math.max(...plays.map((play) => chanceOf(judgedPlay(play, level, against)))));
}

export interface BlowProspect extends Omit<Prospect, 'drop'> {
  /** Null where the app does not know the hand that would pay. */
  drop: number | null;
  /** The chance to drop is close, and not exact. */
  roughly: boolean;
  /** The hero's play that the figures suppose. */
  played: string[];
}

/**
 * What a blow may come to, for the chosen cards or else for the hero's best play. Null if there is no card to play.
 * `sheet` and `plan` are those of whoever plays: the attacker, or the defender against an NPC.
 */
export function blowProspect(
  view: CardView,
  sheet: CardSheet,
  { commitment, difficulty }: PlayPlan,
  attack: CardAttack,
  { id, npc, terms }: CardAttack['blows'][number],
): BlowProspect | null {
  if (!terms || !commitment) return null;
  const hand = cardsLeft(view, id);
  const dropsAt = npc ? (byId(view.fight?.fighters ?? [], id)?.health?.value ?? 0) : damageToEmpty(hand);
  const piles = knownPiles(view, commitment.played);
  const better = attack.defended ? 1 : -1;
  const [best] = candidates(view, sheet, commitment)
    .map((each) => {
      const play = blowPlay(each, difficulty ?? 0, terms);
      const endings = totalOdds(play, piles).map((ending) => ({
        chance: ending.chance,
        damage: judgeBlow(attack, terms, play, ending, each.exchange).damage,
      }));
      return { ...prospectOf(endings, dropsAt), play, endings };
    })
    // Among equal defences, the lowest card keeps the most in hand to pay with.
    .sort((a, b) => better * (a.hit - b.hit || a.damage - b.damage) || worth(a.play.played) - worth(b.play.played));
  if (!best) return null;

  const { hit, damage, drop, play, endings } = best;
  const prospect = { hit, damage, drop, roughly: false, played: play.played.map((card) => card.id) };
  if (npc) return prospect;
  if (view.realDeck) return { ...prospect, drop: null };
  if (!attack.defended) return prospect;
  // A hero who is hit has played the defence and drawn again, and pays from that new hand.
  const kept = hand.filter((card) => !play.played.includes(card));
  const { cards = [], ...held } = byId(view.hands, id) ?? { size: 0, wounds: 0 };
  const paid = cards.map(cardById).filter((card) => !hand.includes(card));
  const redraw = {
    kept,
    draws: handLimit(held) - paid.length - kept.length,
    damage: Math.max(...endings.map((ending) => ending.damage ?? 0)),
    discarded: play.played.filter((card) => !(uses(view, 'doom') && isOdd(card))),
  };
  return { ...prospect, ...knockoutOdds(play, { ...piles, discard: [...paid, ...piles.discard] }, redraw) };
}
