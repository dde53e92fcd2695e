import * as v from 'valibot';
import { finishAction, isKnownAction } from '../../commands/actions/open-actions';
import { readsNothing } from '../../commands/definition';
import { logEvent, newEntry } from '../../commands/entries';
import { characterOwner, gmOnly } from '../../commands/permissions';
import { Id } from '../../model/primitives';
import { refuse } from '../../model/refusal';
import { CardId } from '../model/action';
import { discardCards, drawCard, handOf, redeal, settleHand } from './dealing';
import { cardCommand } from './definition';

export const refill = cardCommand({
  schema: v.object({ type: v.literal('refill'), characterId: Id }),
  permits: characterOwner,
  reads: readsNothing,
  apply: (change, { characterId }) => settleHand(change, handOf(change, characterId)),
});

export const readAura = cardCommand({
  // The card is given only for a real deck.
  schema: v.object({ type: v.literal('readAura'), actionId: Id, card: v.nullable(CardId) }),
  permits: gmOnly,
  reads: readsNothing,
  apply(change, intent) {
    const { actionId } = intent;
    if (isKnownAction(change.table, actionId)) return;
    const real = change.table.realDeck;
    const card = (real ? intent.card : drawCard(change)) ?? refuse('noCardToFlip');
    const base = newEntry(change, null);
    change.written.entries.push({ ...base, kind: 'cards', actionId, event: 'aura', cards: [card], damage: 0, real });
    discardCards(change, [card]);
    finishAction(change, { id: actionId }, base.id);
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
