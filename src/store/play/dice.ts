import type { Choice } from '../../table/dice/model/setup';
import { Device } from '../device/device';
import { TableStore } from '../table/table-store';
import { Actions } from './actions';
import { UNSPOKEN } from './current-action';
import { Drafts, type TrayOf } from './drafts';

export class DicePlay extends TableStore {
  readonly #drafts = this.stores.get(Drafts);

  /** An action that was declared or called with one skill keeps it, so a tap on another begins a new action. */
  chooseSkill({ characterId, action }: TrayOf, fixedSkillId: string | undefined, skillId: string): void {
    const apart = fixedSkillId !== undefined && fixedSkillId !== skillId;
    if (apart) this.#drafts.pick(characterId, UNSPOKEN);
    this.#drafts.change({ characterId, action: apart ? undefined : action }, { skillId });
  }

  roll(tray: TrayOf, choice: Choice): Promise<boolean> {
    const real = this.stores.get(Device).state.getState().realDice;
    if (tray.action && !tray.action.answers && !this.#drafts.of({ ...tray, action: undefined }).skillId)
      this.#drafts.amend({ ...tray, action: undefined }, { skillId: choice.skillId });
    return this.#drafts.resolve(tray, (action) => ({ type: 'roll', action, choice, real }));
  }

  declare(tray: TrayOf, words: string, attributeId: string | null, choice: Choice): Promise<boolean> {
    return this.stores
      .get(Actions)
      .declare(tray, (action) => ({ type: 'declareTest', action, words, attributeId, choice }));
  }

  enterFaces(actionId: string, faces: number[]): Promise<boolean> {
    return this.send({ type: 'enterFaces', actionId, faces });
  }

  enterValue(actionId: string, value: number): Promise<boolean> {
    return this.send({ type: 'enterValue', actionId, value });
  }

  dropFace(actionId: string): Promise<boolean> {
    return this.send({ type: 'dropFace', actionId });
  }
}
