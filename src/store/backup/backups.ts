import { backupBlob, readBackup, readRescue } from '../../storage/files/backup';
import type { Backup } from '../../storage/files/file-format';
import { counted } from '../../table/log/phrases';
import { refuse } from '../../table/model/refusal';
import { Device } from '../device/device';
import { Notices } from '../device/notices';
import { canShare, download, fileName, share } from '../device/save-file';
import { Store } from '../stores';
import { Session } from '../table/session';

function dated(title: string): string {
  const now = new Date();
  return fileName(
    `${title} ${new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10)}`,
    '.json',
  );
}

export class Backups extends Store {
  readonly canShare = canShare(this.page);
  readonly #notices = this.stores.get(Notices);
  readonly #device = this.stores.get(Device);
  readonly #database = this.stores.surroundings.database;

  /** Notes that these tables have just been backed up. */
  record({ tables }: Backup): void {
    const made = tables.map(({ table }) => [table.id, { at: Date.now(), entryId: table.lastEntryId }] as const);
    this.#device.set({ backups: { ...this.#device.state.getState().backups, ...Object.fromEntries(made) } });
  }

  #asGm(work: () => Promise<void>): Promise<void> {
    return this.#notices.guarded(() =>
      this.#device.state.getState().handover
        ? refuse('forbidden', 'A backup holds every secret, so only the GM can make one. Hand the device back first.')
        : work(),
    );
  }

  /** One table, or with null everything on this device. */
  backUp(tableId: string | null, by: 'download' | 'share' = 'download'): Promise<void> {
    return this.#asGm(async () => {
      const backup = await readBackup(this.#database, tableId);
      if (backup.tables.length + backup.unreadable.length === 0)
        refuse('missing', 'There is nothing in storage to back up.');
      const name = dated((tableId && backup.tables[0]?.table.name) ?? 'saga-table');
      if (by === 'download') download(this.page, backupBlob(backup), name);
      else if (!(await share(this.page, backupBlob(backup), name))) return;
      this.record(backup);
      this.#notices.tell(`Backed up ${counted(backup.tables.length, 'table')} as ${name}.`);
    });
  }

  rescue(): Promise<void> {
    return this.#asGm(async () => {
      const backup = await readRescue(this.#database, this.stores.get(Session).state.getState().open?.table.copy);
      download(this.page, backupBlob(backup), dated('saga-table-rescue'));
    });
  }
}
