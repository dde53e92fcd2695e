import { Address } from '../store/device/address';
import { Device } from '../store/device/device';
import { characterAt, tablePath } from '../store/device/route';
import { NewTables } from '../store/library/new-tables';
import type { Stores } from '../store/stores';
import { OpenTable } from '../store/table/open-table';
import { Session } from '../store/table/session';
import { GM } from '../table/model/seat';

/** Opens the table, and reads the sheet, that the address names. None of it waits for the code that draws them. */
export function followAddress(stores: Stores): void {
  const [address, device, session, table] = [
    stores.get(Address),
    stores.get(Device),
    stores.get(Session),
    stores.get(OpenTable),
  ];

  async function openAsGm(tableId: string, named: string | undefined): Promise<void> {
    if (!(await session.open(tableId, GM))) return device.set({ lastPath: null });
    const { view, sheets } = table.state.getState();
    const characterId = view && characterAt(view, named);
    if (characterId && !sheets.has(characterId)) await table.loadSheet(characterId);
  }

  async function follow(): Promise<void> {
    const { route } = address.state.getState();
    const { handover } = device.state.getState();
    if (handover) {
      // While a player has the device, no address leads anywhere else.
      const { tableId, characterId, step } = handover;
      if (route.screen !== 'table' || route.tableId !== tableId) address.go(tablePath(tableId), true);
      else await session.open(tableId, step === 'playing' ? { role: 'player', characterId } : null);
    } else if (route.screen === 'table') await openAsGm(route.tableId, route.characterId);
    else if (route.screen === 'try') {
      const id = await stores.get(NewTables).createSample(route.game);
      address.go(id ? tablePath(id) : '/', true);
    }
  }

  // An address with no route at all, unlike `#/`, opens the last table.
  const { lastPath } = device.state.getState();
  if (address.state.getState().path === '' && lastPath) address.go(lastPath, true);
  address.state.subscribe(({ path }, before) => path !== before.path && void follow());
  device.state.subscribe(({ handover }, before) => handover !== before.handover && void follow());
  void follow();
}
