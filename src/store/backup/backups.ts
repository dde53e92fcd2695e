import type { OnProgress } from '../../storage/database/record-lists';
import { backupBlob, gatherBackup, gatherRescue } from '../../storage/files/backup';
import { counted } from '../../table/log/phrases';
import { refuseLocally } from '../../table/model/refusal';
import { Device } from '../device/device';
import { LongWork } from '../device/long-work';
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

  /** Asked before and after the reading, since the device can change hands in between. */
  #requireGm(): void {
    if (this.#device.state.getState().handover)
      refuseLocally('A backup holds every secret, so only the GM can make one. Hand the device back first.');
  }

  #asGm(key: string, label: string, work: (onProgress: OnProgress) => Promise<void>): Promise<void> {
    return this.#notices.guarded(() => {
      this.#requireGm();
      return this.stores.get(LongWork).run(key, label, work);
    });
  }

  /** One table, or with null everything on this device. */
  backUp(tableId: string | null, by: 'download' | 'share' = 'download'): Promise<void> {
    return this.#asGm(`${by} ${tableId}`, 'Backing up', async (onProgress) => {
      const backup = await gatherBackup(this.#database, tableId, onProgress);
      this.#requireGm();
      if (backup.tables.length + backup.unreadable.length === 0)
        refuseLocally('There is nothing in storage to back up.');
      const name = dated((tableId && backup.tables[0]?.table.name) ?? 'saga-table');
      if (by === 'download') download(this.page, backupBlob(backup), name);
      const went = by === 'share' ? await share(this.page, backupBlob(backup), name) : by;
      if (!went) return;
      this.#device.noteBackup(
        backup.tables.map(({ table }) => table),
        went,
      );
      const tables = counted(backup.tables.length, 'table');
      // A page is never told whether a download was saved.
      this.#notices.tell(
        went === 'share' ? `Shared a backup of ${tables}.` : `Downloading ${tables} as ${name}. Check that it arrives.`,
      );
    });
  }

  rescue(): Promise<void> {
    return this.#asGm('rescue', 'Saving your data', async (onProgress) => {
      const backup = await gatherRescue(
        this.#database,
        this.stores.get(Session).state.getState().open?.table.copy,
        onProgress,
      );
      this.#requireGm();
      download(this.page, backupBlob(backup), dated('saga-table-rescue'));
    });
  }
}
