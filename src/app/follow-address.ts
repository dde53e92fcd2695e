import { inviteIn } from '../link/protocol/invite';
import { Address } from '../store/device/address';
import { Device } from '../store/device/device';
import { characterAt, tablePath } from '../store/device/route';
import { NewTables } from '../store/library/new-tables';
import { Store } from '../store/stores';
import { OpenTable } from '../store/table/open-table';
import { Session } from '../store/table/session';
import { GM } from '../table/model/seat';

/** Opens the table, and reads the sheet, that the address names. */
export class AddressFollower extends Store {
  readonly #address = this.stores.get(Address);
  readonly #device = this.stores.get(Device);
  readonly #session = this.stores.get(Session);

  start(): void {
    const follow = (): void => void this.#follow();
    // An address with no route at all, unlike `#/`, opens the last table.
    const { lastPath, rooms } = this.#device.state.getState();
    // A GM who last tried their own invite comes back as the GM.
    const ownId = rooms[inviteIn(lastPath ?? '')?.room ?? ''];
    if (this.#address.state.getState().path === '' && lastPath)
      this.#address.go(ownId ? tablePath(ownId) : lastPath, true);
    this.#address.state.subscribe(({ path }, before) => path !== before.path && follow());
    this.#device.state.subscribe(({ handover }, before) => handover !== before.handover && follow());
    follow();
  }

  async #follow(): Promise<void> {
    const { path, route } = this.#address.state.getState();
    const { handover } = this.#device.state.getState();
    if (handover) {
      // While a player has the device, no address leads anywhere else.
      const { tableId, characterId, step } = handover;
      if (route.screen !== 'table' || route.tableId !== tableId) this.#address.go(tablePath(tableId), true);
      else await this.#session.open(tableId, step === 'playing' ? { role: 'player', characterId } : null);
    } else if (route.screen === 'table') await this.#openAsGm(route.tableId, route.characterId);
    else if (route.screen === 'try') {
      const id = await this.stores.get(NewTables).createSample(route.sample);
      // Someone who left during a slow download stays where they went.
      if (this.#address.state.getState().path === path) this.#address.go(id ? tablePath(id) : '/', true);
    }
  }

  async #openAsGm(tableId: string, named: string | undefined): Promise<void> {
    if (!(await this.#session.open(tableId, GM))) return this.#device.set({ lastPath: null });
    const table = this.stores.get(OpenTable);
    const { view } = table.state.getState();
    const characterId = view && characterAt(view, named);
    if (characterId) await table.sheet(characterId);
  }
}
