import { createStore } from 'zustand/vanilla';
import { WRITTEN } from '../../storage/database/database';
import { openLocalTable } from '../../storage/database/local-table';
import { eraseTable, listTables, type TableSummary } from '../../storage/database/tables';
import type { PortableCharacter } from '../../table/characters/portable';
import type { Connection } from '../../table/connection';
import type { Entry } from '../../table/entry';
import type { Intent } from '../../table/intent';
import { WHOLE_LOG } from '../../table/log-query';
import { byId } from '../../table/model/ids';
import { nameOf } from '../../table/model/names';
import { refusalText } from '../../table/model/refusal';
import { GM } from '../../table/model/seat';
import { STORAGE_FAULTS } from '../../table/model/storage-faults';
import type { Sheet } from '../../table/sheet';
import type { View } from '../../table/view';
import { Device, listed } from '../device/device';
import { Notices } from '../device/notices';
import { onWake } from '../device/wake';
import { Store } from '../stores';
import { Rulebooks } from '../table/rulebooks';
import { Session } from '../table/session';

export type { TableSummary };

/** The tables on this device. */
export class Library extends Store {
  /** `tables` is null until they have been read. `unbinnable` is one that the device has no room to put in the bin. */
  readonly state = createStore<{ tables: TableSummary[] | null; unbinnable: TableSummary | null }>(() => ({
    tables: null,
    unbinnable: null,
  }));
  readonly #notices = this.stores.get(Notices);
  readonly #database = this.stores.surroundings.database;

  async load(): Promise<void> {
    this.state.setState({ tables: (await this.#notices.guarded(() => listTables(this.#database))) ?? [] });
  }

  /** Keeps the list in step with every tab, until the function that it gives is called. */
  follow(): () => void {
    let waiting = false;
    let reading = this.load();
    // However many writes arrive during one read, one more read follows it.
    const reread = (): void => {
      if (waiting) return;
      waiting = true;
      reading = reading.then(() => {
        waiting = false;
        return this.load();
      });
    };
    const stops = [this.#database.listen(WRITTEN, reread), onWake(this.page, reread)];
    return () => stops.forEach((stop) => stop());
  }

  /** Connects as the GM to a table that need not be the open one. */
  #visit<T>(tableId: string, work: (connection: Connection) => T | Promise<T>): Promise<T | undefined> {
    return this.#notices.guarded(async () => {
      const { random } = this.stores.surroundings;
      const table = await openLocalTable(this.#database, random, tableId, this.stores.get(Rulebooks).of);
      try {
        return table ? await work(table.connect(GM)) : undefined;
      } finally {
        table?.close();
      }
    });
  }

  /** For other stores: a command to any table of this device. */
  async send(tableId: string, intent: Intent, id: string = this.newId()): Promise<boolean> {
    const refusal = await this.#visit(tableId, ({ send }) => send({ id, at: Date.now(), intent }));
    if (refusal) this.#notices.complain(refusalText(refusal));
    await this.load();
    return refusal === null;
  }

  /** The same, and then it says what was done and offers Undo. */
  async sendUndoable(tableId: string, intent: Intent, said: string): Promise<boolean> {
    const commandId = this.newId();
    const saved = await this.send(tableId, intent, commandId);
    if (saved) this.#notices.tellOfStep(said, () => this.send(tableId, { type: 'undo', commandId }));
    return saved;
  }

  viewOf(tableId: string): Promise<View | undefined> {
    return this.#visit(
      tableId,
      ({ subscribe }) => new Promise<View>((resolve) => subscribe(({ view }) => resolve(view))),
    );
  }

  sheetAt(tableId: string, characterId: string): Promise<Sheet | null | undefined> {
    return this.#visit(tableId, ({ readSheet }) => readSheet(characterId));
  }

  /** Newest first. */
  latestAt(tableId: string): Promise<Entry[] | undefined> {
    return this.#visit(tableId, async ({ readLog }) => (await readLog(WHOLE_LOG)).entries);
  }

  /** Adds a character as a new one, and gives their id. */
  async addCharacter(
    tableId: string,
    sheet: Sheet,
    { wounds, portrait }: Partial<PortableCharacter> = {},
    id: string = this.newId(),
  ): Promise<string | null> {
    return (await this.send(tableId, { type: 'addCharacter', sheet: { ...sheet, id }, npc: false, wounds, portrait }))
      ? id
      : null;
  }

  restoreCharacter(tableId: string, characterId: string): Promise<boolean> {
    return this.send(tableId, { type: 'mark', characterId, mark: 'binned', value: false });
  }

  rename(tableId: string, name: string): Promise<boolean> {
    return this.send(tableId, { type: 'renameTable', name });
  }

  async bin(table: TableSummary): Promise<void> {
    const session = this.stores.get(Session);
    if (session.state.getState().open?.id === table.id) session.close();
    this.stores.get(Device).set({ lastPath: null });
    if (await this.send(table.id, { type: 'binTable', binned: true }))
      this.#notices.tell(`${nameOf(table)} is in the bin.`, () => this.restore(table.id));
    else if (this.#notices.state.getState().fault === STORAGE_FAULTS.full) {
      this.#notices.showFault(null);
      this.#notices.dismissToast();
      this.state.setState(({ tables }) => ({ unbinnable: byId(tables ?? [], table.id) ?? null }));
    }
  }

  keepUnbinnable(): void {
    this.state.setState({ unbinnable: null });
  }

  restore(tableId: string): Promise<boolean> {
    return this.send(tableId, { type: 'binTable', binned: false });
  }

  /** Refuses a table that is not in the bin, unless the bin had no room for it and it has not changed since. */
  async erase(tableId: string): Promise<void> {
    const { unbinnable } = this.state.getState();
    await this.#notices.guarded(async () => {
      await eraseTable(this.#database, tableId, unbinnable?.id === tableId ? unbinnable.revision : undefined);
      const device = this.stores.get(Device);
      const { erased, hosted, direct } = device.state.getState();
      // Otherwise a backup of it would be shared as soon as it was restored.
      const unshared = { hosted: listed(hosted, tableId, false), direct: listed(direct, tableId, false) };
      device.set({ erased: [...erased, tableId], ...unshared });
      if (this.#notices.state.getState().fault === STORAGE_FAULTS.full) this.#notices.showFault(null);
    });
    this.keepUnbinnable();
    await this.load();
  }
}
