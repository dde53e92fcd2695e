import type { Sides, TestKind } from '../../rules/dice/die';
import type { Target } from '../../table/commands/open-actions';
import type { Choice } from '../../table/dice/model/setup';
import type { Opponent } from '../../table/dice/model/table';
import { Device } from '../device/device';
import { TableStore } from '../table/table-store';
import type { Call } from './call';
import { Drafts } from './drafts';

export class DicePlay extends TableStore {
  async roll(characterId: string, choice: Choice, secret: boolean): Promise<void> {
    const real = this.stores.get(Device).state.getState().realDice;
    // One-off modifiers are for one roll; the skill stays, so that rolling again is one tap.
    if (await this.send({ type: 'roll', characterId, choice, real, secret }))
      this.stores.get(Drafts).reset(characterId, { skillId: choice.skillId, secret });
  }

  rollDice(dice: Sides[], how: { real: boolean; secret: boolean }): Promise<boolean> {
    return this.send({ type: 'rollDice', dice, ...how });
  }

  declare(characterId: string, words: string, attributeId: string | null, choice: Choice): Promise<boolean> {
    return this.send({ type: 'declareTest', characterId, words, attributeId, choice });
  }

  call(call: Call, test: { skill: string; attribute: string; kind: TestKind }): Promise<boolean> {
    return this.send({ type: 'callTest', ...call, ...test });
  }

  oppose(target: Target, opponent: Opponent | null): Promise<boolean> {
    return this.send({ type: 'opposeTest', target, opponent });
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

  setOpening(characterId: string, open: boolean): Promise<boolean> {
    return this.send({ type: 'setOpening', characterId, open });
  }
}
