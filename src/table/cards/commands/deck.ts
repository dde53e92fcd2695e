import * as v from 'valibot';
import { logEvent, newEntry } from '../../commands/change';
import { readsNothing } from '../../commands/definition';
import { closeAction, isMet } from '../../commands/open-actions';
import { characterOwner, gmOnly } from '../../commands/permissions';
import { Id } from '../../model/primitives';
import { refuse } from '../../model/refusal';
import { CardId } from '../model/action';
import { discardCards, drawCard, forgetFormerHand, handOf, redeal, settleHand } from './dealing';
import { cardCommand } from './definition';

export const refill = cardCommand({
  schema: v.object({ type: v.literal('refill'), characterId: Id }),
  permits: characterOwner,
  reads: readsNothing,
  apply(change, { characterId }) {
    const hand = handOf(change, characterId);
    forgetFormerHand(change, hand);
    settleHand(change, hand);
  },
});

export const readAura = cardCommand({
  // The card is given only for a real deck.
  schema: v.object({ type: v.literal('readAura'), actionId: Id, card: v.nullable(CardId) }),
  permits: gmOnly,
  reads: readsNothing,
  apply(change, intent) {
    const { actionId } = intent;
    if (isMet(change.table, actionId)) return;
    const real = change.table.realDeck;
    const card = (real ? intent.card : drawCard(change)) ?? refuse('rule', 'There is no card to flip.');
    const base = newEntry(change, null);
    change.written.entries.push({ ...base, kind: 'cards', actionId, event: 'aura', cards: [card], real });
    discardCards(change, [card]);
    closeAction(change.table, { id: actionId }, base.id);
  },
});

export const dealAgain = cardCommand({
  schema: v.object({ type: v.literal('redeal') }),
  undoable: true,
  permits: gmOnly,
  reads: readsNothing,
  apply(change) {
    redeal(change);
    logEvent(change, null, { type: 'redealt' });
  },
});

export const setRealDeck = cardCommand({
  schema: v.object({ type: v.literal('setRealDeck'), realDeck: v.boolean() }),
  undoable: true,
  permits: gmOnly,
  reads: readsNothing,
  apply(change, { realDeck }) {
    if (change.table.realDeck === realDeck) return;
    change.table.realDeck = realDeck;
    redeal(change);
  },
});
