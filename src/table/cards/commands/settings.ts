import * as v from 'valibot';
import { DECKS } from '../../../rules/cards/decks';
import { readsNothing } from '../../commands/definition';
import { gmOnly } from '../../commands/permissions';
import { byId } from '../../model/ids';
import { Id, Name } from '../../model/primitives';
import { refuse } from '../../model/refusal';
import { HouseRuleSchema } from '../model/action';
import type { Attribute, CardTable } from '../model/table';
import { cardCommand } from './definition';

export const setHouseRule = cardCommand({
  schema: v.object({ type: v.literal('setHouseRule'), houseRule: HouseRuleSchema }),
  permits: gmOnly,
  reads: readsNothing,
  apply({ table }, { houseRule }) {
    table.houseRule = houseRule;
  },
});

export const setTies = cardCommand({
  schema: v.object({ type: v.literal('setTies'), tiesSucceed: v.boolean() }),
  permits: gmOnly,
  reads: readsNothing,
  apply({ table }, { tiesSucceed }) {
    table.tiesSucceed = tiesSucceed;
  },
});

function attributeOf(table: CardTable, id: string): Attribute {
  return byId(table.attributes, id) ?? refuse('missing', 'The table has no such attribute.');
}

export const renameAttribute = cardCommand({
  schema: v.object({ type: v.literal('renameAttribute'), attributeId: Id, name: Name }),
  permits: gmOnly,
  reads: readsNothing,
  apply({ table }, { attributeId, name }) {
    attributeOf(table, attributeId).name = name;
  },
});

export const setSuit = cardCommand({
  schema: v.object({ type: v.literal('setSuit'), attributeId: Id, suit: Id }),
  permits: gmOnly,
  reads: readsNothing,
  apply({ table }, { attributeId, suit }) {
    if (!DECKS[table.deck].attributes.some((attribute) => attribute.suit === suit))
      refuse('rule', 'An attribute needs one of the deck’s ordinary suits.');
    attributeOf(table, attributeId).suit = suit;
  },
});
