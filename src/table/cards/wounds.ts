import { cardById } from '../../rules/cards/decks';
import { coversDamage } from '../../rules/cards/hand';
import { LIMITS } from '../limits';
import { counted } from '../phrases';
import { refuse } from '../refusal';
import { logEvent, newEntry } from '../turn';
import type { Named } from './command';
import { type CardTurn, discardFromHand, forgetTakeBack, handOf, requireHeld, settleHand, undoably } from './dealing';
import { handLimit } from './table';
import { holdsHand } from './view';

export function dealDamage(turn: CardTurn, { characterId, damage }: Named<'damage'>): void {
  const hand = handOf(turn, characterId);
  if (damage > 0 && (!holdsHand(turn.table, characterId) || handLimit(hand) === 0))
    refuse('rule', 'That character has no cards to lose.');
  if (hand.damage + damage > LIMITS.damage) refuse('invalid', `Damage can come to at most ${LIMITS.damage}.`);
  hand.damage = damage === 0 ? 0 : hand.damage + damage;
  forgetTakeBack(turn, hand);
  logEvent(turn, characterId, damage === 0 ? 'Damage withdrawn' : `Is dealt ${damage} damage`);
}

export function takeWounds(turn: CardTurn, { characterId, cards }: Named<'takeWounds'>): void {
  const { realDeck } = turn.table;
  const hand = handOf(turn, characterId);
  if (hand.damage === 0) refuse('rule', 'There is no damage to discard for.');
  requireHeld(turn, hand, cards);
  if (!coversDamage(cards.map(cardById), hand.damage, realDeck ? handLimit(hand) : hand.cards.length)) {
    refuse('rule', `Discard cards worth ${hand.damage} or more, or the whole hand.`);
  }
  undoably(turn, hand, () => {
    const base = newEntry(turn, characterId);
    turn.written.entries.push({ ...base, kind: 'cards', event: 'wounds', cards, real: realDeck });
    discardFromHand(turn, hand, cards);
    Object.assign(hand, { wounds: hand.wounds + cards.length, damage: 0 });
    return base.id;
  });
}

export function heal(turn: CardTurn, { characterId, wounds }: Named<'heal'>): void {
  const hand = handOf(turn, characterId);
  const healed = Math.min(wounds, hand.wounds);
  if (healed === 0) refuse('rule', 'That character has no wounds.');
  hand.wounds -= healed;
  forgetTakeBack(turn, hand);
  settleHand(turn, hand);
  logEvent(turn, characterId, `Heals ${counted(healed, 'wound')}`);
}
