import type { Card } from '../../../rules/cards/card';
import { cardById } from '../../../rules/cards/decks';
import { cheapestDiscard, damageToEmpty, playsFrom, worth } from '../../../rules/cards/hand';
import { knockoutOdds } from '../../../rules/cards/knockout-odds';
import { DIFFICULTIES } from '../../../rules/cards/ladder';
import { oddsFrom, totalOdds } from '../../../rules/cards/odds';
import type { Piles } from '../../../rules/cards/piles';
import { type Prospect, prospectOf } from '../../../rules/prospect';
import { fighterById } from '../../model/fight';
import { byId } from '../../model/ids';
import type { Commitment } from '../model/action';
import type { CardAttack } from '../model/attack';
import { goesToBank } from '../model/extras';
import { type Against, blowPlay, houseRuleFor, judgeBlow, judgedPlay } from '../model/judging';
import type { CardSheet } from '../model/sheet';
import { handLimit } from '../model/table';
import { type CardView, knownPiles } from '../views/view';
import type { PlayPlan } from './play';

/** A hand as it will be once it has paid what it owes, as the app suggests. */
function afterPaying(view: CardView, characterId: string): { cards: Card[]; paid: Card[]; limit: number } {
  const hand = byId(view.hands, characterId);
  if (!hand) return { cards: [], paid: [], limit: 0 };
  const held = hand.cards.map(cardById);
  const paid = hand.damage > 0 ? cheapestDiscard(held, hand.damage) : [];
  return { cards: held.filter((card) => !paid.includes(card)), paid, limit: handLimit(hand) - paid.length };
}

/** The piles that a character's play will flip from. */
function pilesFor(view: CardView, sheet: CardSheet, { played }: Commitment): Piles<Card> {
  const { draw, discard } = knownPiles(view, played);
  return { draw, discard: [...afterPaying(view, sheet.id).paid, ...discard] };
}

/** The play that is chosen or, with no card chosen, each that could be the best. */
function candidates(view: CardView, sheet: CardSheet, commitment: Commitment): Commitment[] {
  if (commitment.played.length > 0) return [commitment];
  const hand = afterPaying(view, sheet.id).cards;
  return playsFrom(hand, sheet.edge).map((play) => ({ ...commitment, played: play.map(({ id }) => id) }));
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
  const chanceOf = oddsFrom(pilesFor(view, sheet, commitment), commitment.attribute.suit, houseRule);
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
  const hand = afterPaying(view, id);
  const dropsAt = npc ? (fighterById(view.fight, id)?.health?.value ?? 0) : damageToEmpty(hand.cards);
  const piles = pilesFor(view, sheet, commitment);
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
  const kept = hand.cards.filter((card) => !play.played.includes(card));
  const redraw = {
    kept,
    draws: hand.limit - kept.length,
    damage: Math.max(...endings.map((each) => each.damage ?? 0)),
  };
  const spent = play.played.filter((card) => !goesToBank(view, card));
  return { ...prospect, ...knockoutOdds({ action: play, redraw, spent }, piles) };
}
