import * as v from 'valibot';
import { closeAction } from '../../commands/actions/open-actions';
import { logEvent } from '../../commands/entries';
import { gmOnly } from '../../commands/permissions';
import { byId } from '../../model/ids';
import { refuse } from '../../model/refusal';
import { COMBAT_STYLES } from '../model/combat-style';
import { fitSheet, Mapping } from '../model/sheet';
import { attributesUnder, DeckIdSchema } from '../model/table';
import { redeal } from './dealing';
import { cardCommand } from './definition';

export const changeDeck = cardCommand({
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
