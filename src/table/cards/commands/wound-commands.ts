import * as v from 'valibot';
import { cardById } from '../../../rules/cards/decks';
import { coversDamage } from '../../../rules/cards/hand';
import { newEntry } from '../../commands/change';
import { readsNothing } from '../../commands/definition';
import { closeAction, isMet } from '../../commands/open-actions';
import { characterOwner, gmOnly } from '../../commands/permissions';
import { LIMITS } from '../../model/limits';
import { Id, whole } from '../../model/primitives';
import { refuse } from '../../model/refusal';
import { Damage, handLimit } from '../model/table';
import { discardFromHand, handOf, keepFormerHand, requireHeld } from './dealing';
import { cardCommand, FromHand } from './definition';
import { canLoseCards, healWounds, noteDamage } from './wounds';

export const dealDamage = cardCommand({
  // 0 withdraws damage that is still to be discarded for.
  schema: v.object({ type: v.literal('damage'), characterId: Id, damage: Damage }),
  permits: gmOnly,
  reads: readsNothing,
  apply(change, { characterId, damage }) {
    const hand = handOf(change, characterId);
    if (damage > 0 && !canLoseCards(change, hand)) refuse('rule', 'That character has no cards to lose.');
    noteDamage(change, hand, damage);
  },
});

export const takeWounds = cardCommand({
  schema: v.object({ type: v.literal('takeWounds'), actionId: Id, characterId: Id, cards: FromHand }),
  permits: characterOwner,
  reads: readsNothing,
  apply(change, { actionId, characterId, cards }) {
    if (isMet(change.table, actionId)) return;
    const { realDeck } = change.table;
    const hand = handOf(change, characterId);
    if (hand.damage === 0) refuse('rule', 'There is no damage to discard for.');
    requireHeld(change, hand, cards);
    if (!coversDamage(cards.map(cardById), hand.damage, realDeck ? handLimit(hand) : hand.cards.length)) {
      refuse('rule', `Discard cards worth ${hand.damage} or more, or the whole hand.`);
    }

    const base = newEntry(change, characterId);
    change.written.entries.push({ ...base, kind: 'cards', actionId, event: 'wounds', cards, real: realDeck });
    closeAction(change.table, { id: actionId }, base.id);
    keepFormerHand(change, hand, base.id);
    discardFromHand(change, hand, cards);
    Object.assign(hand, { wounds: hand.wounds + cards.length, damage: 0 });
  },
});

export const heal = cardCommand({
  schema: v.object({ type: v.literal('heal'), characterId: Id, wounds: whole(1, LIMITS.handSize) }),
  permits: gmOnly,
  reads: readsNothing,
  apply(change, { characterId, wounds }) {
    const hand = handOf(change, characterId);
    if (hand.wounds === 0) refuse('rule', 'That character has no wounds.');
    healWounds(change, hand, wounds);
  },
});
