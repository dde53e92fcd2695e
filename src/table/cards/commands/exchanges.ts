import { cardById } from '../../../rules/cards/decks';
import { logEvent, memberOf } from '../../commands/change';
import { nameOf } from '../../model/names';
import { uses } from '../model/extras';
import { discardCards, drawCard } from './dealing';
import type { CardChange } from './definition';
import { canLoseCards, regain } from './wounds';

/** Going back a few turns finds each round's own card. */
const EXCHANGES_KEPT = 20;

export function turnExchange(change: CardChange, round: number, card: string): void {
  const { table } = change;
  const { suit, value, aura } = cardById(card);
  table.exchanges = [...table.exchanges, { round, card }].slice(-EXCHANGES_KEPT);
  const regaining =
    aura === 'positive' ? table.hands.filter((hand) => hand.wounds > 0 && canLoseCards(change, hand)) : [];
  for (const hand of regaining) regain(change, hand, 1);
  discardCards(change, [card]);
  logEvent(change, null, {
    type: 'exchange',
    suit,
    value,
    regained: regaining.map(({ id }) => nameOf(memberOf(change, id))),
  });
}

/** A real deck's card is tapped in. */
export function beginRound(change: CardChange, round: number): void {
  const card = uses(change.table, 'exchange') ? drawCard(change) : null;
  if (card) turnExchange(change, round, card);
}
