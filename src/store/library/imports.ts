import { restoreOver } from '../../storage/database/arrival';
import type { OnProgress } from '../../storage/database/record-lists';
import { importTables } from '../../storage/database/staged-import';
import { gatherBackup } from '../../storage/files/backup';
import { type BatchedTable, stagedImportOf } from '../../storage/files/batch';
import { counted } from '../../table/log/phrases';
import { byId } from '../../table/model/ids';
import { nameOf } from '../../table/model/names';
import { refuseLocally } from '../../table/model/refusal';
import type { Table } from '../../table/table';
import { Device } from '../device/device';
import { LongWork } from '../device/long-work';
import { Notices } from '../device/notices';
import { Store } from '../stores';
import { Library } from './library';
import { NewTables } from './new-tables';

/** Brings in whole tables of any size, while play goes on. */
export class Imports extends Store {
  readonly #notices = this.stores.get(Notices);
  readonly #device = this.stores.get(Device);
  readonly #work = this.stores.get(LongWork);

  async #import(tables: readonly BatchedTable[], onProgress: OnProgress): Promise<Table[]> {
    const { database, random } = this.stores.surroundings;
    const imported = await importTables(database, random, tables.map(stagedImportOf), onProgress);
    this.#device.set({ erased: this.#device.state.getState().erased.filter((id) => !byId(imported, id)) });
    this.stores.get(NewTables).askToKeep();
    await this.stores.get(Library).load();
    return imported;
  }

  /** Gives the id of the first table, unless they were refused. */
  restore(tables: readonly BatchedTable[]): Promise<string | undefined> {
    const key = `import ${tables.map(({ table }) => `${table.id}@${table.revision}`).join()}`;
    return this.#notices.guarded(() =>
      this.#work.run(key, 'Importing', async (onProgress) => {
        const imported = await this.#import(tables, onProgress);
        this.#device.noteBackup(imported, 'restore');
        this.#notices.tell(`Imported ${counted(imported.length, 'table')}.`);
        return imported[0]?.id;
      }),
    );
  }

  /** Puts a backup in place of an older copy, which goes to the bin in case it has play that the backup lacks. */
  replace(backup: BatchedTable): Promise<string | undefined> {
    const { database, random } = this.stores.surroundings;
    const { id, revision } = backup.table;
    return this.#notices.guarded(() =>
      this.#work.run(`replace ${id}`, 'Importing', async (onProgress) => {
        const { tables, unreadable } = await gatherBackup(database, id, (share) => onProgress(share / 5));
        const [older] = tables;
        if (!older || unreadable.length > 0)
          refuseLocally('The table here cannot be read in full, so it was not replaced. Import the file as a copy.');
        if (older.table.revision >= revision) refuseLocally('The table here is not older, so it was not replaced.');
        await this.#import([{ ...older, table: { ...older.table, binned: true } }], (share) =>
          onProgress((1 + 2 * share) / 5),
        );
        await restoreOver(database, random, stagedImportOf(backup), older.table.revision, (share) =>
          onProgress((3 + 2 * share) / 5),
        );
        this.#device.noteBackup([backup.table], 'restore');
        await this.stores.get(Library).load();
        this.#notices.tell(`${nameOf(backup.table)} was replaced, and keeps its seats. The older one is in the bin.`);
        return id;
      }),
    );
  }

  duplicate(tableId: string): Promise<void> {
    return this.#notices.guarded(() =>
      this.#work.run(`duplicate ${tableId}`, 'Duplicating', async (onProgress) => {
        const { tables } = await gatherBackup(this.stores.surroundings.database, tableId, (share) =>
          onProgress(share / 4),
        );
        const [copy] = await this.#import(tables, (share) => onProgress((1 + 3 * share) / 4));
        if (!copy) refuseLocally('That table is gone or cannot be read, so it was not duplicated.');
        this.#notices.tell(`Made ${nameOf(copy)}.`);
      }),
    );
  }
}
