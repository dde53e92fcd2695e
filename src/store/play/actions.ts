import type { Intent } from '../../table/intent';
import type { ActionRef, CommonAction } from '../../table/model/action';
import { byId } from '../../table/model/ids';
import { nameOf } from '../../table/model/names';
import { Device } from '../device/device';
import { TableStore } from '../table/table-store';
import { Drafts, type TrayOf } from './drafts';

/** What is done to an open action in either game, from the tray or the queue. */
export class Actions extends TableStore {
  readonly #drafts = this.stores.get(Drafts);

  /** Turns a character's tray to one of their open actions, or with `NEXT_ACTION` to a new one. */
  turnTo(characterId: string, actionId: string): void {
    this.#drafts.pick(characterId, actionId);
    this.#drafts.begin();
  }

  /** The GM's choice is a ruling once there is an action or a linked player to bind. Until then it is a draft, like a player's. */
  chooseAttribute(tray: TrayOf, attributeId: string): void {
    const { view } = this;
    this.#drafts.amend(tray, { spell: null });
    const linked =
      view &&
      this.stores.get(Device).state.getState().hosted.includes(view.id) &&
      !byId(view.roster, tray.characterId)?.npc;
    if (!view?.gm || !(tray.action ?? linked)) return this.#drafts.change(tray, { attributeId });
    const again =
      tray.action?.ruledId === attributeId && tray.action.purpose.kind === 'next' && tray.action.difficulty === null;
    this.#drafts.begin();
    void this.ruleAttribute(tray, again ? null : attributeId);
  }

  ruleAttribute(tray: TrayOf, attributeId: string | null): Promise<boolean> {
    this.#drafts.amend(tray, { attributeId: null });
    return this.#drafts.naming(tray, (action) => this.send({ type: 'setAttribute', action, attributeId }));
  }

  /** A declaration is always a new action, whatever the tray was showing. */
  declare(tray: TrayOf, intentFor: (ref: ActionRef) => Intent): Promise<boolean> {
    const { characterId } = tray;
    return this.#drafts.naming({ characterId, action: undefined }, async (ref) => {
      const { cards } = this.#drafts.of(tray);
      if (!(await this.send(intentFor({ ...ref, secret: false })))) return false;
      this.#drafts.clear(tray);
      this.#drafts.amend({ characterId, action: byId<CommonAction>(this.view?.actions ?? [], ref.id) }, { cards });
      this.turnTo(characterId, ref.id);
      return true;
    });
  }

  letThrough(actionId: string): Promise<boolean> {
    return this.send({ type: 'letThrough', actionId });
  }

  cancel({ id, characterId }: CommonAction): Promise<boolean> {
    if (!this.view?.gm) return this.send({ type: 'cancel', actionId: id });
    const name = nameOf(byId(this.view.roster, characterId) ?? { name: 'the GM' });
    return this.sendUndoable({ type: 'cancel', actionId: id }, `Cancelled the action of ${name}.`);
  }

  stopEntering(actionId: string): Promise<boolean> {
    return this.send({ type: 'stopEntering', actionId });
  }
}
