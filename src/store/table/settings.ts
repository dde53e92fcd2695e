import { type DeckId, DECKS } from '../../rules/cards/decks';
import type { HouseRule } from '../../rules/cards/verdict';
import type { DamageRule } from '../../rules/dice/attack';
import { COMBAT_STYLES, type CombatStyle } from '../../table/cards/model/combat-style';
import type { Extra } from '../../table/cards/model/extras';
import type { Mapping } from '../../table/cards/model/sheet';
import type { ConditionKind } from '../../table/model/condition';
import { nameOf } from '../../table/model/names';
import type { Prices, TableKind } from '../../table/model/price-list';
import { TableStore } from './table-store';

export class TableSettings extends TableStore {
  rename(name: string): Promise<boolean> {
    return this.send({ type: 'renameTable', name });
  }

  setPrices(kind: TableKind, change: Partial<Prices>): Promise<boolean> {
    return this.send({ type: 'setPrices', kind, change });
  }

  setChainRaises(chainRaises: boolean): Promise<boolean> {
    return this.send({ type: 'setChainRaises', chainRaises });
  }

  setDamageRule(damageRule: DamageRule): Promise<boolean> {
    return this.send({ type: 'setDamageRule', damageRule });
  }

  changeCombatStyle(change: Partial<CombatStyle>): Promise<boolean> {
    return this.send({ type: 'setCombatStyle', change });
  }

  restoreCombatStyle(deck: DeckId): Promise<boolean> {
    return this.sendUndoable(
      { type: 'setCombatStyle', change: COMBAT_STYLES[deck] },
      'The combat style is the deck’s own again.',
    );
  }

  /** One with no id is new. */
  listCondition({ id = this.newId(), ...rest }: Omit<ConditionKind, 'id'> & { id?: string }): Promise<boolean> {
    return this.send({ type: 'listCondition', condition: { id, ...rest } });
  }

  unlistCondition(condition: ConditionKind): Promise<boolean> {
    return this.sendUndoable(
      { type: 'unlistCondition', conditionId: condition.id },
      `${nameOf(condition)} was removed.`,
    );
  }

  setHouseRule(houseRule: HouseRule): Promise<boolean> {
    return this.send({ type: 'setHouseRule', houseRule });
  }

  setExtra(extra: Extra, on: boolean): Promise<boolean> {
    const intent = { type: 'setExtra', extra, on } as const;
    return extra === 'doom' && !on ? this.sendUndoable(intent, 'The Doom bank was discarded.') : this.send(intent);
  }

  setTies(tiesSucceed: boolean): Promise<boolean> {
    return this.send({ type: 'setTies', tiesSucceed });
  }

  setRealDeck(realDeck: boolean): Promise<boolean> {
    const said = realDeck ? 'The app’s hands and piles were put away.' : 'The app dealt new hands.';
    return this.sendUndoable({ type: 'setRealDeck', realDeck }, said);
  }

  renameAttribute(attributeId: string, name: string): Promise<boolean> {
    return this.send({ type: 'renameAttribute', attributeId, name });
  }

  setSuit(attributeId: string, suit: string): Promise<boolean> {
    return this.send({ type: 'setSuit', attributeId, suit });
  }

  /** The attributes for which some sheet has a value, under this deck or an earlier one. */
  async heldAttributeIds(): Promise<string[]> {
    const { connection, view } = this.table.state.getState();
    if (!connection || !view) return [];
    const sheets = await this.notices.guarded(() => Promise.all(view.roster.map(({ id }) => connection.readSheet(id))));
    return [...new Set(sheets?.flatMap((sheet) => sheet?.attributes.map(({ id }) => id) ?? []))];
  }

  changeDeck(deck: DeckId, mapping: Mapping): Promise<boolean> {
    return this.sendUndoable({ type: 'changeDeck', deck, mapping }, `The table now uses the ${DECKS[deck].name} deck.`);
  }

  redeal(): Promise<boolean> {
    return this.sendUndoable({ type: 'redeal' }, 'Every card was shuffled, and the hands dealt again.');
  }
}
