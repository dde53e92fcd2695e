import * as v from 'valibot';
import { DECKS } from '../../../rules/cards/decks';
import { gmOnly } from '../../commands/permissions';
import { byId } from '../../model/ids';
import { Id, Name } from '../../model/primitives';
import { parseOrRefuse, refuse } from '../../model/refusal';
import { HouseRuleSchema } from '../model/action';
import { CLASHES, CombatStyle } from '../model/combat-style';
import type { Attribute, CardTable } from '../model/table';
import { cardCommand } from './definition';

const setHouseRule = cardCommand({
  schema: v.object({ type: v.literal('setHouseRule'), houseRule: HouseRuleSchema }),
  permits: gmOnly,
  apply({ table }, { houseRule }) {
    table.houseRule = houseRule;
  },
});

const setTies = cardCommand({
  schema: v.object({ type: v.literal('setTies'), tiesSucceed: v.boolean() }),
  permits: gmOnly,
  apply({ table }, { tiesSucceed }) {
    table.tiesSucceed = tiesSucceed;
  },
});

function attributeOf(table: CardTable, id: string): Attribute {
  return byId(table.attributes, id) ?? refuse('noSuchAttribute');
}

const renameAttribute = cardCommand({
  schema: v.object({ type: v.literal('renameAttribute'), attributeId: Id, name: Name }),
  typed: true,
  permits: gmOnly,
  apply({ table }, { attributeId, name }) {
    attributeOf(table, attributeId).name = name;
  },
});

const setSuit = cardCommand({
  schema: v.object({ type: v.literal('setSuit'), attributeId: Id, suit: Id }),
  permits: gmOnly,
  apply({ table }, { attributeId, suit }) {
    if (!DECKS[table.deck].attributes.some((attribute) => attribute.suit === suit)) refuse('oddSuit');
    attributeOf(table, attributeId).suit = suit;
  },
});

const setCombatStyle = cardCommand({
  schema: v.object({ type: v.literal('setCombatStyle'), change: v.partial(CombatStyle) }),
  permits: gmOnly,
  apply({ table }, { change }) {
    const style = (table.combat = parseOrRefuse(CombatStyle, { ...table.combat, ...change }, 'Combat style'));
    const named = [
      style.heroDamageId,
      style.npcDamageId,
      style.protectionId,
      style.healthId,
      ...CLASHES.flatMap((each) => [style[each].attributeId, style[each].againstId]),
    ];
    for (const id of named) if (id !== null) attributeOf(table, id);
  },
});

export const SETTING_COMMANDS = [setHouseRule, setTies, renameAttribute, setSuit, setCombatStyle] as const;
