import { cardById } from '../../../rules/cards/decks';
import { memberOf } from '../../commands/characters/members';
import { logEvent } from '../../commands/entries';
import { nameOf } from '../../model/names';
import { uses } from '../model/extras';
import { exchangeCard, healsWounds } from '../model/table';
import { discardCards, drawCard } from './dealing';
import type { CardChange } from './definition';
import { canLoseCards, regain } from './wounds';

/** Earlier rounds' cards are kept, because a hidden fighter may still take a turn that belongs to one of them. */
const EXCHANGES_KEPT = 3;

export function turnExchange(change: CardChange, round: number, card: string): void {
  const { table } = change;
  const { suit, value } = cardById(card);
  table.exchanges = [...table.exchanges, { round, card }].slice(-EXCHANGES_KEPT);
  const regaining = healsWounds(cardById(card))
    ? table.hands.filter((hand) => hand.wounds > 0 && canLoseCards(change, hand))
    : [];
  for (const hand of regaining) regain(change, hand, 1);
  discardCards(change, [card]);
  logEvent(change, null, {
    type: 'exchange',
    suit,
    value,
    regained: regaining.map(({ id }) => nameOf(memberOf(change, id))),
  });
}

/** Flips the round's exchange card. With a real deck nothing is drawn: the GM enters the card. */
export function flipForRound(change: CardChange, round: number): void {
  const { table } = change;
  const card = uses(table, 'exchange') && !exchangeCard({ ...table, fight: { round } }) ? drawCard(change) : null;
  if (card) turnExchange(change, round, card);
}
