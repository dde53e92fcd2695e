import type { Intent } from '../../table/intent';
import type { ActionRef } from '../../table/model/action';
import type { Aim } from '../../table/model/attack';
import { toggled } from '../../table/model/ids';
import type { Sheet } from '../../table/sheet';
import type { SeenFighter } from '../../table/views/fight';
import { Device } from '../device/device';
import { TableStore } from '../table/table-store';
import { type Aiming, aimingOf, mayAim } from './aiming';
import { UNSPOKEN } from './current-action';
import { Drafts, type TrayOf } from './drafts';

/** An attack as a tray holds it. */
export type Aimed = Aiming & { fighter: SeenFighter; weaponId: string | null };

/** Choosing targets, and making attacks of what a tray holds. */
export class Attacks extends TableStore {
  readonly #drafts = this.stores.get(Drafts);

  /** A tap on the attacker clears the targets. */
  toggleTarget(given: TrayOf, fighterId: string): void {
    if (!this.view) return;
    const tray = mayAim(given.action) ? given : { ...given, action: undefined };
    if (tray !== given) this.#drafts.pick(tray.characterId, UNSPOKEN);
    const { fighter, targets } = aimingOf(this.view, tray, this.#drafts.of(tray));
    const targetIds = toggled(
      targets.map(({ id }) => id),
      fighterId,
    );
    this.#drafts.change(tray, { targetIds: fighterId === fighter?.id ? [] : targetIds });
  }

  clearTargets(tray: TrayOf): void {
    this.#drafts.amend(tray, { targetIds: [], allyIds: [] });
  }

  aimOf({ fighter, targets, allies, weaponId }: Aimed): Aim {
    const promptIds = this.view ? this.stores.get(Device).seatedAt(this.view.id) : [];
    return {
      fighterId: fighter.id,
      targetIds: targets.map(({ id }) => id),
      weaponId,
      allyIds: allies.map(({ id }) => id),
      promptIds,
    };
  }

  /** Sends the attack of each NPC who attacks in the same go. */
  async join(
    aimed: Aimed,
    intentFor: (by: Aimed, sheet: Sheet, action: ActionRef) => Intent | undefined,
  ): Promise<void> {
    for (const [index, ally] of aimed.allies.entries()) {
      const sheet = await this.table.sheet(ally.characterId);
      const action = { id: this.newId(), characterId: ally.characterId, opens: true, secret: false };
      const intent =
        sheet && intentFor({ ...aimed, fighter: ally, allies: aimed.allies.slice(index + 1) }, sheet, action);
      this.#drafts.resolving.add(action.id);
      if (intent) await this.send(intent);
    }
  }
}
