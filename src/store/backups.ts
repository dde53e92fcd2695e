import { backupBlob, readBackup, readRescue } from '../storage/backup';
import type { Backup } from '../storage/file-format';
import { counted } from '../table/phrases';
import { refuse } from '../table/refusal';
import { setDevice, deviceStore } from './device';
import { guarded, tell } from './notices';
import { download, fileName, share } from './save-file';
import { currentSession } from './session';

export function recordBackup({ tables }: Backup): void {
  const made = tables.map(({ table }) => [table.id, { at: Date.now(), entryId: table.lastEntryId }] as const);
  setDevice({ backups: { ...deviceStore.getState().backups, ...Object.fromEntries(made) } });
}

function requireGm(): void {
  if (deviceStore.getState().handover)
    refuse('forbidden', 'A backup holds every secret, so only the GM can make one. Hand the device back first.');
}

function dated(title: string): string {
  const now = new Date();
  return fileName(
    `${title} ${new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10)}`,
    '.json',
  );
}

/** One table, or with null everything on this device. */
export async function backUp(tableId: string | null, by: 'download' | 'share' = 'download'): Promise<void> {
  await guarded(async () => {
    requireGm();
    const backup = await readBackup(tableId);
    if (backup.tables.length + backup.unreadable.length === 0)
      refuse('missing', 'There is nothing in storage to back up.');
    const name = dated((tableId && backup.tables[0]?.table.name) ?? 'saga-table');
    if (by === 'download') download(backupBlob(backup), name);
    else if (!(await share(backupBlob(backup), name))) return;
    recordBackup(backup);
    tell(`Backed up ${counted(backup.tables.length, 'table')} as ${name}.`);
  });
}

export async function rescue(): Promise<void> {
  await guarded(async () => {
    requireGm();
    download(backupBlob(await readRescue(currentSession()?.table.memory)), dated('saga-table-rescue'));
  });
}
