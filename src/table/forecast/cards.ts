import { playOut } from '../../rules/cards/action';
import type { Card } from '../../rules/cards/card';
import { cardById, DECKS } from '../../rules/cards/decks';
import { cheapestDiscard } from '../../rules/cards/hand';
import { sum } from '../../rules/chance';
import { goesToBank, uses } from '../cards/model/extras';
import type { CardSheet } from '../cards/model/sheet';
import { exchangeCard, healsWounds } from '../cards/model/table';
import { knownPiles } from '../cards/views/view';
import { byId } from '../model/ids';
import type { Battle, Combat } from './battle';
import { bestPlay, type Duel, duelPlanner } from './card-duel';
import type { CardFight } from './matchup';
import type { Combatant } from './side';
import { oncePerPair, type Stance } from './stance';

/** More than any run of trumps can add. */
const ANY_FLIPS = 200;

/** The cards are really dealt, from the hands as they stand and a draw pile in a new order for each fight. */
export function cardCombat(
  situation: CardFight,
  sheetOf: (stance: Stance) => CardSheet,
  { fighters, random }: Battle,
): Combat {
  const { cards } = DECKS[situation.deck];
  const piles = knownPiles(situation, []);
  const banked = new Set(cards.filter((card) => goesToBank(situation, card)));
  const exchanging = uses(situation, 'exchange');
  const flipped = exchangeCard(situation);
  const heroes = fighters.map((combatant) => {
    const hand = combatant.fighter.npc ? undefined : byId(situation.hands, combatant.fighter.id);
    const dealt = hand?.cards.map(cardById) ?? [];
    return hand && { combatant, dealt, cards: dealt, owed: hand.damage, edge: sheetOf(combatant.stance).edge };
  });
  type Hero = NonNullable<(typeof heroes)[number]>;
  const party = heroes.filter((hero) => hero !== undefined);
  const planDuels = duelPlanner(situation, sheetOf);
  const byExchange = oncePerPair((): Duel[][] => []);
  const duelsOf = (attacker: Stance, target: Stance, card: Card | null): Duel[] =>
    (byExchange(attacker, target)[card?.value ?? 0] ??= planDuels(attacker, target, card));

  let draw: Card[] = [];
  let discard: Card[] = [];
  let exchange: Card | null = null;

  /** Taking any card at random is the same as shuffling first, and only the cards that are drawn cost anything. */
  function drawCard(): Card | null {
    if (draw.length === 0) [draw, discard] = [discard, draw];
    const place = random(draw.length);
    const card = draw[place] ?? null;
    const last = draw.pop();
    if (last && place < draw.length) draw[place] = last;
    return card;
  }

  function drawUp(hero: Hero): void {
    while (hero.cards.length < hero.combatant.health) {
      const card = drawCard();
      if (!card) return;
      hero.cards.push(card);
    }
  }

  function harm(target: Combatant, damage: number): void {
    const hero = heroes[target.place];
    if (!hero) return target.lose(damage);
    const paid = cheapestDiscard(hero.cards, damage);
    hero.cards = hero.cards.filter((card) => !paid.includes(card));
    discard.push(...paid);
    target.lose(paid.length);
  }

  function heal(hero: Hero, wounds: number): void {
    hero.combatant.lose(-wounds);
    drawUp(hero);
  }

  function deal(): void {
    [draw, discard] = [[...piles.draw], [...piles.discard]];
    for (const hero of party) {
      hero.cards = [...hero.dealt];
      // The app knows no hand of a real deck, or of a hero who is absent.
      drawUp(hero);
      if (hero.owed > 0) harm(hero.combatant, hero.owed);
    }
  }

  return {
    beginRound(round) {
      if (round === 1) deal();
      if (!exchanging) return;
      if (round === 1 && flipped) return void (exchange = cardById(flipped));
      exchange = drawCard();
      if (!exchange) return;
      if (healsWounds(exchange)) for (const hero of party) if (hero.combatant.health > 0) heal(hero, 1);
      discard.push(exchange);
    },

    attack(attacker, target) {
      const hero = heroes[attacker.place] ?? heroes[target.place];
      const duels = duelsOf(attacker.stance, target.stance, exchange);
      const best = hero && bestPlay(duels, hero.cards, hero.edge, hero.combatant === target);
      if (!best) return;
      const { duel, played } = best;
      duel.action.played = played;
      const { total, house, flips } = playOut(duel.action, drawCard);
      for (const card of played) {
        hero.cards.splice(hero.cards.indexOf(card), 1);
        if (!banked.has(card)) discard.push(card);
      }
      if (house) discard.push(house);
      for (const card of flips) discard.push(card);
      drawUp(hero);
      const damage = duel.damage(total ?? 0, house);
      if (damage > 0) harm(target, damage);
    },

    tend(fighter, damages) {
      const hero = heroes[fighter.place];
      if (!hero) return damages.forEach((damage) => fighter.lose(damage));
      // Healing draws at once, and the damage is paid for in one discard.
      heal(hero, -sum(damages.filter((damage) => damage < 0)));
      harm(fighter, sum(damages.filter((damage) => damage > 0)));
    },

    canHurt(attacker, target) {
      // The best case for the attacker: the lowest defence, or the highest attack, under any face-up card.
      const added = attacker.fighter.npc ? 1 : ANY_FLIPS;
      return (exchanging ? cards : [null]).some((card) =>
        duelsOf(attacker, target, card).some(({ action, damage }) =>
          cards.some((house) => damage(action.attribute + added, house) > 0),
        ),
      );
    },
  };
}
