import { type Arrival, type Move, storeArrival } from '../../storage/database/arrival';
import { freezeTable, giveUpTable, preferTable, takeUpTable, thawTable } from '../../storage/database/departure';
import type { OnProgress } from '../../storage/database/record-lists';
import { stagedImportOf } from '../../storage/files/batch';
import { packParcel } from '../../storage/files/parcel';
import type { SagaFile } from '../../storage/files/read-file';
import { byId } from '../../table/model/ids';
import { copyName } from '../../table/model/names';
import { refuseLocally } from '../../table/model/refusal';
import { Device, listed } from '../device/device';
import { Downloads } from '../device/downloads';
import { LongWork } from '../device/long-work';
import { Notices } from '../device/notices';
import { download, fileName } from '../device/save-file';
import { Store } from '../stores';
import { Library } from './library';
import { NewTables } from './new-tables';
import { Relays } from './relays';

export type { Arrival };

export const ARRIVED: Record<Arrival['outcome'], string> = {
  added: 'The table now runs on this device.',
  replaced: 'The table is back, and runs on this device.',
  behind: 'This device already had all of that play, and more. The table runs here.',
  rival: 'This table was played on both devices. Both copies are kept.',
};

/**
 * Moves a table between devices, so that one of them runs it. A verb that fails shows why, and gives false or
 * undefined.
 */
export class Moves extends Store {
  readonly #notices = this.stores.get(Notices);
  readonly #device = this.stores.get(Device);
  readonly #database = this.stores.surroundings.database;
  /** By table, the move that this tab last began. */
  readonly #begun = new Map<string, string>();

  /** Stops play, so that the table can be packed. */
  freeze(tableId: string): Promise<boolean> {
    return this.#succeeds(() => {
      const moveId = this.newId();
      this.#begun.set(tableId, moveId);
      return freezeTable(this.#database, tableId, moveId);
    });
  }

  pack(tableId: string, onProgress: OnProgress): Promise<Blob | undefined> {
    return this.#notices.guarded(async () => {
      const { hosted, direct } = this.#device.state.getState();
      const relay = this.stores.get(Relays).current();
      const sharing = { hosted: hosted.includes(tableId), direct: direct.includes(tableId), relay };
      const parcel = await packParcel(this.#database, tableId, sharing, onProgress);
      if (this.#device.state.getState().handover)
        refuseLocally('Only the GM can move a table. Hand the device back first.');
      return parcel;
    });
  }

  /** Calls off a move. It does nothing once the table has been given up. */
  thaw(tableId: string): Promise<boolean> {
    return this.#succeeds(() => thawTable(this.#database, tableId));
  }

  /** Makes the frozen table a read-only copy. Only once this gives true may the other device be told to run it. */
  giveUp(tableId: string, whereTo: string | null): Promise<boolean> {
    const went = { to: whereTo, at: Date.now() };
    return this.#succeeds(() => giveUpTable(this.#database, tableId, this.#begun.get(tableId), went));
  }

  /** Stores a parcel that came by link. It does not run until it is taken up. */
  receive(parcel: Blob, onProgress: OnProgress): Promise<Arrival | undefined> {
    return this.#notices.guarded(async () => {
      const { readSagaFile } = await this.stores.get(Downloads).need(() => import('../../storage/files/read-file'));
      const file = await readSagaFile(parcel, (share) => onProgress(share / 4));
      return this.#store(file, 'arrived', (share) => onProgress((1 + 3 * share) / 4));
    });
  }

  /** Runs a table that has arrived, or an old copy. One of two copies that were both played waits for `prefer`. */
  takeUp(tableId: string): Promise<boolean> {
    return this.#succeeds(() => takeUpTable(this.#database, tableId, this.newId()));
  }

  /** Of two copies that were both played, gives this one the seats and the table's name. */
  async prefer(tableId: string, otherId: string): Promise<boolean> {
    if (!(await this.#succeeds(() => preferTable(this.#database, tableId, this.newId())))) return false;
    const { hosted, direct } = this.#device.state.getState();
    const handedOn = (ids: string[]): string[] => [...new Set(ids.map((id) => (id === otherId ? tableId : id)))];
    this.#device.set({ hosted: handedOn(hosted), direct: handedOn(direct) });
    await this.#takeName(tableId, otherId);
    this.#notices.tell('Players follow this copy. The other is in your list of tables, with no seats.');
    return true;
  }

  /** The table is given up before the file is saved, so that no file exists of a table that still runs here. */
  moveByFile(tableId: string, name: string): Promise<boolean> {
    return this.stores.get(LongWork).run(`move ${tableId}`, 'Packing the table', async (onProgress) => {
      const parcel = (await this.freeze(tableId)) && (await this.pack(tableId, onProgress));
      if (parcel && (await this.giveUp(tableId, null))) {
        this.#save(parcel, name);
        return true;
      }
      await this.thaw(tableId);
      return false;
    });
  }

  /** For a file that never arrived: a page is not told whether a download was saved. */
  saveFileAgain(tableId: string, name: string): Promise<void> {
    return this.stores.get(LongWork).run(`repack ${tableId}`, 'Packing the table', async (onProgress) => {
      const parcel = await this.pack(tableId, onProgress);
      if (parcel) this.#save(parcel, name);
    });
  }

  importFile(file: SagaFile): Promise<Arrival | undefined> {
    const key = `arrive ${file.kind === 'backup' ? file.move?.claim.id : ''}`;
    return this.#notices.guarded(() =>
      this.stores.get(LongWork).run(key, 'Unpacking the table', async (onProgress) => {
        const arrival = await this.#store(file, 'here', onProgress);
        this.#notices.tell(ARRIVED[arrival.outcome]);
        return arrival;
      }),
    );
  }

  /** A table that arrives beside another is named as its copy. Names that differ in any other way are the GM's own. */
  async #takeName(tableId: string, otherId: string): Promise<void> {
    const library = this.stores.get(Library);
    await library.load();
    const [chosen, other] = [tableId, otherId].map((id) => byId(library.state.getState().tables ?? [], id));
    if (other && chosen?.name === copyName(other.name) && (await library.rename(tableId, other.name)))
      await library.rename(otherId, chosen.name);
  }

  #save(parcel: Blob, tableName: string): void {
    const name = fileName(tableName, '-move.json');
    download(this.page, parcel, name);
    this.#notices.tell(`Downloading ${name}. Import it on the other device.`);
  }

  async #store(file: SagaFile, state: 'arrived' | 'here', onProgress: OnProgress): Promise<Arrival> {
    const [table, move] = file.kind === 'backup' ? [file.tables[0], file.move] : [];
    if (!table || !move) refuseLocally('This is not a moving table.');
    const staged = stagedImportOf(table);
    const prepare = (tableId: string): void => this.#shareAsBefore(tableId, move.sharing);
    const { random } = this.stores.surroundings;
    const arrival = await storeArrival(this.#database, random, { staged, move, state, prepare }, onProgress);
    this.stores.get(NewTables).askToKeep();
    await this.stores.get(Library).load();
    return arrival;
  }

  #shareAsBefore(tableId: string, sharing: Move['sharing']): void {
    const { hosted, direct, stopped, erased } = this.#device.state.getState();
    const relays = this.stores.get(Relays);
    // A device has one relay, so changing it would cut off the players of its other tables.
    if (sharing.relay && sharing.relay !== relays.current() && hosted.every((id) => id === tableId))
      relays.choose(sharing.relay);
    this.#device.set({
      hosted: listed(hosted, tableId, sharing.hosted),
      direct: listed(direct, tableId, sharing.direct),
      stopped: sharing.hosted ? listed(stopped, tableId, false) : stopped,
      erased: listed(erased, tableId, false),
    });
  }

  async #succeeds(work: () => Promise<void>): Promise<boolean> {
    return (await this.#notices.guarded(() => work().then(() => true))) ?? false;
  }
}
