import type { Aim } from '../../table/model/attack';
import { toggled } from '../../table/model/ids';
import { type Aimed, aimingOf, aimOf, mayAim } from '../../table/plans/aiming';
import { NEXT_ACTION } from '../../table/plans/current-action';
import { Device } from '../device/device';
import { TableStore } from '../table/table-store';
import { Drafts, type TrayOf } from './drafts';

/** Choosing the targets of a tray's attack. */
export class Attacks extends TableStore {
  readonly #drafts = this.stores.get(Drafts);

  /** A tap on the attacker clears the targets. */
  toggleTarget(given: TrayOf, fighterId: string): void {
    const tray = mayAim(given.action) ? given : { ...given, action: undefined };
    if (tray !== given) this.#drafts.pick(tray.characterId, NEXT_ACTION);
    const { fighter, targets } = aimingOf(
      this.view?.fight ?? null,
      tray.characterId,
      tray.action,
      this.#drafts.of(tray),
    );
    const targetIds = toggled(
      targets.map(({ id }) => id),
      fighterId,
    );
    this.#drafts.change(tray, { targetIds: fighterId === fighter?.id ? [] : targetIds });
  }

  clearTargets(tray: TrayOf): void {
    this.#drafts.amend(tray, { targetIds: [], allyIds: [] });
  }

  aimOf(aimed: Aimed): Aim {
    return aimOf(aimed, this.stores.get(Device).seatedAt(this.view?.id ?? ''));
  }
}
