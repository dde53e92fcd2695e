import type { Sides } from '../../rules/dice/die';
import type { ContestTest } from '../../table/dice/model/contest';
import type { Recruit } from '../../table/model/fight';
import type { Question } from '../../table/model/question';
import { Device } from '../device/device';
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

  #asking(real: boolean): { actionId: string; promptIds: string[]; real: boolean } {
    return { actionId: this.#ownAction(), promptIds: this.stores.get(Device).seatedAt(this.view?.id ?? ''), real };
  }

  callContest(
    test: ContestTest,
    call: { words: string; fighterIds: string[]; others: Recruit[] },
    real: boolean,
  ): Promise<boolean> {
    return this.send({ type: 'callContest', ...this.#asking(real), ...test, ...call });
  }

  rollForOrder({ skill, attribute }: Omit<ContestTest, 'kind'>, real: boolean): Promise<boolean> {
    return this.send({ type: 'rollForOrder', ...this.#asking(real), skill, attribute });
  }

  setOpening(characterId: string, open: boolean): Promise<boolean> {
    return this.send({ type: 'setOpening', characterId, open });
  }

  /** With a real deck, `card` is the one that was flipped. */
  ask(question: Question, card: string | null = null): Promise<boolean> {
    if (this.view?.game === 'dice') return this.send({ type: 'askDice', question });
    return this.send({ type: 'readAura', actionId: this.#ownAction(), card, question });
  }

  dealDamage(characterId: string, damage: number): Promise<boolean> {
    return this.send({ type: 'damage', characterId, damage });
  }

  heal(characterId: string, wounds: number): Promise<boolean> {
    return this.send({ type: 'heal', characterId, wounds });
  }
}
