import type { Sides } from '../../rules/dice/die';
import { TableStore } from '../table/table-store';
import { Drafts } from './drafts';

/** What the GM does outside any character's action. */
export class GmTools extends TableStore {
  #ownAction(): string {
    const actionId = this.newId();
    this.stores.get(Drafts).resolving.add(actionId);
    return actionId;
  }

  rollDice(dice: Sides[], how: { real: boolean; secret: boolean }): Promise<boolean> {
    return this.send({ type: 'rollDice', actionId: this.#ownAction(), dice, ...how });
  }

  setOpening(characterId: string, open: boolean): Promise<boolean> {
    return this.send({ type: 'setOpening', characterId, open });
  }

  readAura(card: string | null): Promise<boolean> {
    return this.send({ type: 'readAura', actionId: this.#ownAction(), card });
  }

  dealDamage(characterId: string, damage: number): Promise<boolean> {
    return this.send({ type: 'damage', characterId, damage });
  }

  heal(characterId: string, wounds: number): Promise<boolean> {
    return this.send({ type: 'heal', characterId, wounds });
  }
}
