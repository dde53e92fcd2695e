import type { Attack } from '../../table/dice/model/arms';
import type { Choice } from '../../table/dice/model/setup';
import type { DiceSheet } from '../../table/dice/model/sheet';
import type { TestPlan } from '../../table/dice/plans/test';
import { isReply } from '../../table/model/purpose';
import { NEXT_ACTION } from '../../table/plans/current-action';
import { Device } from '../device/device';
import { TableStore } from '../table/table-store';
import { Actions } from './actions';
import { Attacks } from './attacks';
import { Drafts, type TrayOf } from './drafts';

export class DicePlay extends TableStore {
  readonly #drafts = this.stores.get(Drafts);

  /** An action that was declared or called with one skill keeps it, so a tap on another begins a new action. */
  chooseSkill(
    { characterId, action }: TrayOf,
    fixedSkillId: string | undefined,
    { id: skillId, defense }: DiceSheet['skills'][number],
    weaponId?: string,
  ): void {
    const apart =
      (fixedSkillId !== undefined && fixedSkillId !== skillId) || (action?.purpose.kind === 'defence' && !defense);
    if (apart) this.#drafts.pick(characterId, NEXT_ACTION);
    this.#drafts.change({ characterId, action: apart ? undefined : action }, { skillId, weaponId });
  }

  chooseAttack(tray: TrayOf, { skill, weapon }: Attack, fixedSkillId?: string): void {
    this.chooseSkill(tray, fixedSkillId, skill, weapon?.id);
  }

  async roll(plan: TestPlan): Promise<void> {
    const { action, choice, aimed } = plan;
    if (!choice) return;
    const real = this.stores.get(Device).state.getState().realDice;
    // A declared test leaves its skill in an empty tray, as any other does.
    const next = { ...plan, action: undefined };
    if (action && !isReply(action.purpose) && !this.view?.fight && !this.#drafts.of(next).skillId)
      this.#drafts.amend(next, { skillId: choice.skillId });
    const aim = aimed && { aim: this.stores.get(Attacks).aimOf(aimed) };
    await this.#drafts.resolve(plan, (ref) => ({ type: 'roll', action: ref, choice, real, ...aim }));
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
