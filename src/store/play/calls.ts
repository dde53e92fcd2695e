import type { Intent } from '../../table/intent';
import type { CommonAction } from '../../table/model/action';
import { PLAIN_CALL } from '../../table/model/call';
import { byId } from '../../table/model/ids';
import type { TestCall } from '../../table/model/test-call';
import type { View } from '../../table/view';
import { Device } from '../device/device';
import { remembered } from '../device/remembered';
import { TableStore } from '../table/table-store';
import { Drafts } from './drafts';
import { Panel } from './panel';

/** The GM's calls for a test. */
export class Calls extends TableStore {
  /** The last call, by table. */
  readonly state = remembered<Partial<Record<string, TestCall>>>(
    'saga-table:last-calls',
    () => this.page.localStorage,
    {},
  );

  async call(test: TestCall): Promise<boolean> {
    const { view } = this;
    const actions = test.characterIds.map((characterId) => ({ id: this.newId(), characterId }));
    if (actions.length === 0) this.notices.complain('Choose at least one character.');
    if (!view || actions.length === 0 || !(await this.send(this.#intentFor(view, test, actions)))) return false;
    this.state.setState({ [view.id]: test });
    const open = actions.filter(({ id }) => byId<CommonAction>(this.view?.actions ?? [], id));
    for (const { id, characterId } of open) this.stores.get(Drafts).pick(characterId, id);
    if (open.length > 0) this.stores.get(Panel).turnToNext();
    return true;
  }

  /** Repeats a call for those who are still here, and leaves out any clock that has been removed since. */
  callAgain(test: TestCall): Promise<boolean> {
    const { roster = [], clocks = [] } = this.view ?? {};
    return this.call({
      ...test,
      characterIds: test.characterIds.filter((id) => byId(roster, id)?.present),
      success: byId(clocks, test.success?.id),
      failure: byId(clocks, test.failure?.id),
    });
  }

  #intentFor({ id, game }: View, test: TestCall, actions: { id: string; characterId: string }[]): Intent {
    const { difficulty, success, failure, opponentId, attributeId = null } = test;
    const call = { actions, words: test.words.trim() || PLAIN_CALL, difficulty, success, failure };
    if (game === 'cards') {
      const opponent =
        opponentId === undefined
          ? undefined
          : { kind: 'characters' as const, characterIds: [opponentId], attributeId: null };
      return { type: 'callPlay', ...call, attributeId, opponent };
    }
    const { skill = '', attribute = '', kind = 'standard' } = test;
    const device = this.stores.get(Device);
    // Real dice have to be thrown and typed in, one pool at a time.
    const atOnceIds = device.state.getState().realDice
      ? []
      : test.characterIds.filter((each) => !device.seatedAt(id).includes(each));
    return { type: 'callTest', ...call, skill, attribute, kind, opponentId, atOnceIds };
  }
}
