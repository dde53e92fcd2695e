import * as v from 'valibot';
import { closeAction, finishAction, isKnownAction } from '../../commands/actions/open-actions';
import { logEvent, newEntry } from '../../commands/entries';
import { characterOwner, gmOnly } from '../../commands/permissions';
import { byId } from '../../model/ids';
import { Id } from '../../model/primitives';
import { Question } from '../../model/question';
import { refuse } from '../../model/refusal';
import { CardId } from '../model/action';
import { COMBAT_STYLES } from '../model/combat-style';
import { fitSheet, Mapping } from '../model/sheet';
import { attributesUnder, DeckIdSchema } from '../model/table';
import { discardCards, drawCard, handOf, redeal, settleHand } from './dealing';
import { cardCommand } from './definition';

const refill = cardCommand({
  schema: v.object({ type: v.literal('refill'), characterId: Id }),
  permits: characterOwner,
  apply: (change, { characterId }) => settleHand(change, handOf(change, characterId)),
});

const readAura = cardCommand({
  // The card is given only for a real deck.
  schema: v.object({
    type: v.literal('readAura'),
    actionId: Id,
    card: v.nullable(CardId),
    question: v.optional(Question),
  }),
  permits: gmOnly,
  apply(change, intent) {
    const { actionId, question } = intent;
    if (isKnownAction(change.table, actionId)) return;
    const real = change.table.realDeck;
    const card = (real ? intent.card : drawCard(change)) ?? refuse('noCardToFlip');
    const base = newEntry(change, null);
    change.written.entries.push({
      ...base,
      kind: 'cards',
      actionId,
      event: 'aura',
      cards: [card],
      damage: 0,
      real,
      ...(question && { question }),
    });
    discardCards(change, [card]);
    finishAction(change, { id: actionId }, base.id);
  },
});

const dealAgain = cardCommand({
  schema: v.object({ type: v.literal('redeal') }),
  permits: gmOnly,
  apply(change) {
    redeal(change);
    logEvent(change, null, { type: 'redealt' });
  },
});

const setRealDeck = cardCommand({
  schema: v.object({ type: v.literal('setRealDeck'), realDeck: v.boolean() }),
  permits: gmOnly,
  apply(change, { realDeck }) {
    if (change.table.realDeck === realDeck) return;
    change.table.realDeck = realDeck;
    redeal(change);
  },
});

const changeDeck = cardCommand({
  schema: v.object({ type: v.literal('changeDeck'), deck: DeckIdSchema, mapping: Mapping }),
  permits: gmOnly,
  reads: (_, { roster }) => ({ sheets: roster.map(({ id }) => id) }),
  apply(change, { deck, mapping }) {
    const { table } = change;
    const attributes = attributesUnder(deck, table);
    if (deck === table.deck) refuse('sameDeck');
    for (const sheet of change.read.sheets)
      change.written.sheets.push(fitSheet(fitSheet(sheet, table.attributes), attributes, mapping));
    const formerDecks = [
      ...table.formerDecks.filter(({ id }) => id !== deck && id !== table.deck),
      { id: table.deck, attributes: table.attributes, combat: table.combat },
    ];
    const combat = byId(table.formerDecks, deck)?.combat ?? COMBAT_STYLES[deck];

    Object.assign(table, { deck, attributes, combat, formerDecks, exchanges: [] });
    for (const action of table.actions) Object.assign(action, { suggestedId: null, ruledId: null, doom: [] });

    for (const action of table.actions) if (action.purpose.kind === 'defence') closeAction(table, action);
    redeal(change);
    logEvent(change, null, { type: 'deckChanged', deck });
  },
});

export const DECK_COMMANDS = [refill, readAura, dealAgain, setRealDeck, changeDeck] as const;
