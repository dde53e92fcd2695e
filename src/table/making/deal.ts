import type { Card } from '../../rules/cards/card';
import { cardById, DECKS, isOdd } from '../../rules/cards/decks';
import { worth } from '../../rules/cards/hand';
import { type Random, shuffled } from '../../rules/random';
import { FOUR_SCORES, uses } from '../cards/model/extras';
import { type CardSheet, fitSpellPoints } from '../cards/model/sheet';
import type { Attribute } from '../cards/model/table';
import type { CardView } from '../cards/views/view';
import { byId } from '../model/ids';
import { idByName } from '../model/names';
import { powerNamed } from './kit';
import { POWERS } from '../heroes/lists';

/** Each dealt card, with the attribute or the pile for a power that it lies on. */
export type Deal = readonly { id: string; placeId: string | null }[];

const MOST_ON_AN_ATTRIBUTE = 3;
/** There are ten cards, and four go on attributes. */
const POWER_PILES = [1, 2, 3, 4, 5, 6].map((number) => `pile-${number}`);

/** From a fresh deck, so the table's piles are neither changed nor given away. */
export function dealHero({ deck, attributes }: CardView, random: Random): Deal {
  const count = { playing: attributes.length + 2, fantasy: 12, superhero: 10 }[deck];
  return shuffled(DECKS[deck].cards, random)
    .slice(0, count)
    .map(({ id }) => ({ id, placeId: null }));
}

/** With null, the cards that are still in the hand. */
export function cardsOn(deal: Deal, placeId: string | null): Card[] {
  return deal.filter((card) => card.placeId === placeId).map(({ id }) => cardById(id));
}

export function totalOn(deal: Deal, placeId: string): number {
  return worth(cardsOn(deal, placeId));
}

/** The piles that have cards, and then one to begin while there are cards for it. */
export function powerPiles({ deck }: CardView, deal: Deal): string[] {
  if (deck !== 'superhero') return [];
  const empty = POWER_PILES.find((id) => cardsOn(deal, id).length === 0);
  return POWER_PILES.filter((id) => cardsOn(deal, id).length > 0 || (id === empty && cardsOn(deal, null).length > 0));
}

/** A full attribute gives one of its cards back to the hand. */
export function placeCard(view: CardView, deal: Deal, cardId: string, placeId: string): Deal {
  const room = !byId(view.attributes, placeId) ? Infinity : view.deck === 'superhero' ? MOST_ON_AN_ATTRIBUTE : 1;
  const there = cardsOn(deal, placeId).filter(({ id }) => id !== cardId);
  const outId = there.length >= room ? there[0]?.id : undefined;
  return deal.map((card) =>
    card.id === cardId ? { ...card, placeId } : card.id === outId ? { ...card, placeId: null } : card,
  );
}

export function clearPlace(deal: Deal, placeId: string): Deal {
  return deal.map((card) => (card.placeId === placeId ? { ...card, placeId: null } : card));
}

/** Pairs 0 and 1 are of the body, and 2 and 3 of the mind. */
const pairOf = (attributeId: string): number =>
  FOUR_SCORES.findIndex(({ ids }) => ids.some((id) => id === attributeId));

function codeFor(view: CardView, attribute: Attribute, card: Card): string {
  if (card.suit === attribute.suit) return 'A';
  if (isOdd(card)) return 'X';
  const pairs = view.attributes.filter(({ suit }) => suit === card.suit).map(({ id }) => pairOf(id));
  const own = pairOf(attribute.id);
  return pairs.includes(own) ? 'B' : pairs.some((pair) => pair < 2 === own < 2) ? 'C' : 'D';
}

const bestLeft = (deal: Deal): Card[] => cardsOn(deal, null).toSorted((a, b) => b.value - a.value);

/** Places what the player has not: the best cards on the bare attributes, each as near to its own suit as it can be. */
export function placeTheRest(view: CardView, given: Deal): Deal {
  let deal = given;
  const bare = (): Attribute[] => view.attributes.filter(({ id }) => cardsOn(deal, id).length === 0);
  // Cards that all went on powers or on a few attributes leave too few for the others.
  while (bare().length > cardsOn(deal, null).length) {
    const spare = deal.findLast(
      ({ placeId }) => placeId !== null && (POWER_PILES.includes(placeId) || cardsOn(deal, placeId).length > 1),
    );
    if (!spare) break;
    deal = deal.map((card) => (card === spare ? { ...card, placeId: null } : card));
  }
  const best = bestLeft(deal).slice(0, bare().length);
  for (const code of 'ABCDX')
    for (const card of best) {
      const home = bare().find((attribute) => codeFor(view, attribute, card) === code);
      if (home && byId(deal, card.id)?.placeId === null) deal = placeCard(view, deal, card.id, home.id);
    }
  if (view.deck !== 'superhero') return deal;

  // Every card of a superhero's is used, and each goes where the total is lowest.
  for (const card of bestLeft(deal)) {
    const piles = powerPiles(view, deal).filter((id, at) => at === 0 || totalOn(deal, id) > 0);
    const roomy = view.attributes.map(({ id }) => id).filter((id) => cardsOn(deal, id).length < MOST_ON_AN_ATTRIBUTE);
    const [lowest] = [...piles, ...roomy].toSorted((a, b) => totalOn(deal, a) - totalOn(deal, b));
    if (lowest) deal = placeCard(view, deal, card.id, lowest);
  }
  return deal;
}

/** The sheet with the scores that the cards give it. A power keeps the name that was chosen for its pile. */
export function dealtSheet(view: CardView, sheet: CardSheet, deal: Deal): CardSheet {
  const coded = view.deck === 'fantasy' && uses(view, 'codes');
  const attributes = sheet.attributes.map((row) => {
    const [attribute, [card]] = [byId(view.attributes, row.id), cardsOn(deal, row.id)];
    if (!attribute || !card) return row;
    return { ...row, value: totalOn(deal, row.id), code: coded ? codeFor(view, attribute, card) : '' };
  });
  if (view.deck !== 'superhero') return fitSpellPoints({ ...sheet, attributes });
  const piles = POWER_PILES.filter((id) => totalOn(deal, id) > 0);
  const kept = sheet.powers.filter(({ id }) => piles.includes(id));
  const unused = POWERS.filter(({ name }) => idByName(kept, name) === null);
  const fresh = piles.filter((id) => !byId(kept, id));
  const powers = piles.map((id) => ({
    ...(byId(kept, id) ?? { id, ...powerNamed(sheet, unused[fresh.indexOf(id)]?.name ?? '') }),
    intensity: totalOn(deal, id),
  }));
  return { ...sheet, attributes, powers };
}
