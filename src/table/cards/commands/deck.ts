import * as v from 'valibot';
import { logEvent, newEntry } from '../../commands/change';
import { readsNothing } from '../../commands/definition';
import { characterOwner, gmOnly } from '../../commands/permissions';
import { Id } from '../../model/primitives';
import { refuse } from '../../model/refusal';
import { CardId } from '../model/entry';
import { discardCards, drawCard, handOf, redeal, settleHand, undoably } from './dealing';
import { cardCommand } from './definition';

export const refill = cardCommand({
  schema: v.object({ type: v.literal('refill'), characterId: Id }),
  permits: characterOwner,
  reads: readsNothing,
  apply: (change, { characterId }) => settleHand(change, handOf(change, characterId)),
});

export const readAura = cardCommand({
  // The card is given only for a real deck.
  schema: v.object({ type: v.literal('readAura'), card: v.nullable(CardId) }),
  permits: gmOnly,
  reads: readsNothing,
  apply(change, intent) {
    const real = change.table.realDeck;
    undoably(change, null, () => {
      const card = (real ? intent.card : drawCard(change)) ?? refuse('rule', 'There is no card to flip.');
      const base = newEntry(change, null);
      change.written.entries.push({ ...base, kind: 'cards', event: 'aura', cards: [card], real });
      discardCards(change, [card]);
      return base.id;
    });
  },
});

export const dealAgain = cardCommand({
  schema: v.object({ type: v.literal('redeal') }),
  permits: gmOnly,
  reads: readsNothing,
  apply(change) {
    redeal(change);
    logEvent(change, null, { type: 'redealt' });
  },
});

export const setRealDeck = cardCommand({
  schema: v.object({ type: v.literal('setRealDeck'), realDeck: v.boolean() }),
  permits: gmOnly,
  reads: readsNothing,
  apply(change, { realDeck }) {
    if (change.table.realDeck === realDeck) return;
    change.table.realDeck = realDeck;
    redeal(change);
  },
});
