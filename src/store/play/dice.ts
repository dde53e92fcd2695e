import { type Attack, readyAttack } from '../../table/dice/model/arms';
import { type Choice, plainChoice } from '../../table/dice/model/setup';
import type { DiceSheet } from '../../table/dice/model/sheet';
import { Device } from '../device/device';
import { TableStore } from '../table/table-store';
import { Actions } from './actions';
import { type Aimed, Attacks } from './attacks';
import { UNSPOKEN } from './current-action';
import { Drafts, type TrayOf } from './drafts';

export class DicePlay extends TableStore {
  readonly #drafts = this.stores.get(Drafts);

  /** An action that was declared or called with one skill keeps it, so a tap on another begins a new action. */
  chooseSkill(
    { characterId, action }: TrayOf,
    fixedSkillId: string | undefined,
    { id: skillId, defense }: DiceSheet['skills'][number],
    weaponId: string | null = null,
  ): void {
    const apart = (fixedSkillId !== undefined && fixedSkillId !== skillId) || (Boolean(action?.defends) && !defense);
    if (apart) this.#drafts.pick(characterId, UNSPOKEN);
    this.#drafts.change({ characterId, action: apart ? undefined : action }, { skillId, weaponId });
  }

  chooseAttack(tray: TrayOf, { skill, weapon }: Attack, fixedSkillId?: string): void {
    this.chooseSkill(tray, fixedSkillId, skill, weapon?.id);
  }

  async roll(tray: TrayOf, choice: Choice, aimed: Aimed | null = null): Promise<boolean> {
    const attacks = this.stores.get(Attacks);
    const real = this.stores.get(Device).state.getState().realDice;
    if (
      tray.action &&
      !tray.action.answers &&
      !this.view?.fight &&
      !this.#drafts.of({ ...tray, action: undefined }).skillId
    )
      this.#drafts.amend({ ...tray, action: undefined }, { skillId: choice.skillId });
    const saved = await this.#drafts.resolve(tray, (action) => ({
      type: 'roll',
      action,
      choice,
      real,
      ...(aimed && { aim: attacks.aimOf(aimed) }),
    }));
    if (saved && aimed)
      await attacks.join(aimed, (by, sheet, action) => {
        const own = sheet.game === 'dice' && sheet.id !== tray.characterId ? readyAttack(sheet, by.fighter) : undefined;
        const aim = attacks.aimOf({
          ...by,
          weaponId: own ? (own.weapon?.id ?? null) : aimed.weaponId,
        });
        return { type: 'roll', action, choice: own ? plainChoice(own.skill.id) : choice, real, aim };
      });
    return saved;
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
