import type { Card } from '../../../rules/cards/card';
import { cardById } from '../../../rules/cards/decks';
import { damageToEmpty, strongestPlays } from '../../../rules/cards/hand';
import { DIFFICULTIES } from '../../../rules/cards/ladder';
import { oddsFrom, totalOdds } from '../../../rules/cards/odds';
import { type Prospect, prospectOf } from '../../../rules/prospect';
import { byId } from '../../model/ids';
import { facing, type Opposition } from '../model/action';
import type { CardAttack } from '../model/attack';
import { commit, exchangeCard, type Footing } from '../model/commitment';
import { blowPlay, houseRuleFor, judgeBlow, judgedPlay } from '../model/judging';
import type { CardSheet } from '../model/sheet';
import { type CardView, knownPiles } from './view';

function cardsOf(view: CardView, characterId: string): Card[] {
  return byId(view.hands, characterId)?.cards.map(cardById) ?? [];
}

function playsOf(view: CardView, sheet: CardSheet, chosen: string[]): string[][] {
  return chosen.length > 0
    ? [chosen]
    : strongestPlays(cardsOf(view, sheet.id), sheet.edge).map((play) => play.map(({ id }) => id));
}

/**
 * The chance at each level, from what the view's seat knows. It is for the `chosen` cards or, with none, for the
 * best play in the hand at that level. Empty if there is no card to play.
 */
export function ladderChances(
  view: CardView,
  footing: Footing,
  chosen: string[],
  opposition: Opposition | null = null,
  difficulties: readonly number[] = DIFFICULTIES,
): number[] {
  const { sheet, ability } = footing;
  const opponent = facing(opposition, ability.opposedId);
  const chanceOf = oddsFrom(
    knownPiles(view, chosen),
    ability.suit,
    houseRuleFor(commit(view, footing, []), Number.isInteger(opponent?.value)),
  );
  const commitments = playsOf(view, sheet, chosen).map((played) => commit(view, footing, played));
  if (commitments.length === 0) return [];
  return difficulties.map((difficulty) =>
    Math.max(...commitments.map((commitment) => chanceOf(judgedPlay(commitment, difficulty, opponent)))),
  );
}

/**
 * What a blow may come to, for the `chosen` cards or else for the hero's best play. Null if there is no card to play.
 * `hero` is whoever plays: the attacker, or the defender against an NPC.
 */
export function blowProspect(
  view: CardView,
  attack: CardAttack,
  { id, npc, terms }: CardAttack['blows'][number],
  hero: Footing & { chosen: string[]; difficulty: number },
): Prospect | null {
  const { sheet, chosen, difficulty } = hero;
  if (!terms) return null;
  const dropsAt = npc ? (byId(view.fight?.fighters ?? [], id)?.health?.value ?? 0) : damageToEmpty(cardsOf(view, id));
  const piles = knownPiles(view, chosen);
  const prospects = playsOf(view, sheet, chosen).map((played) => {
    const play = blowPlay(commit(view, hero, played), difficulty, terms);
    const endings = totalOdds(play, piles).map((each) => ({
      chance: each.chance,
      damage: judgeBlow(attack, terms, play, each, exchangeCard(view)).damage,
    }));
    return prospectOf(endings, dropsAt);
  });
  return prospects.sort((a, b) => a.hit - b.hit || a.damage - b.damage).at(attack.defended ? 0 : -1) ?? null;
}
