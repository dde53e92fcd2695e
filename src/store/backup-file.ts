import { create } from 'zustand';
import { backupBlob, readBackup } from '../storage/backup';
import { deviceRecord } from '../storage/device-record';
import { refuse } from '../table/refusal';
import { recordBackup } from './backups';
import { complain, guarded } from './notices';
import { currentSession } from './session';
import { tableStore } from './table';

/** The parts of the File System Access API that TypeScript's own library leaves out. */
interface Handle extends FileSystemFileHandle {
  queryPermission: (options: { mode: 'readwrite' }) => Promise<PermissionState>;
  requestPermission: Handle['queryPermission'];
}
const picker = (globalThis as { showSaveFilePicker?: (options: { suggestedName: string }) => Promise<Handle> })
  .showSaveFilePicker;

const WRITE = { mode: 'readwrite' } as const;
const PAUSE_MS = 15_000;
const record = deviceRecord('backup-file');

export const canKeepFile = picker !== undefined;

/** `paused`: the browser wants a tap before it writes to the file again. */
export const useBackupFile = create<{ handle: Handle | null; paused: boolean }>(() => ({
  handle: null,
  paused: false,
}));

async function refresh(): Promise<void> {
  const { handle } = useBackupFile.getState();
  if (!handle) return;
  const paused = (await handle.queryPermission(WRITE)) !== 'granted';
  useBackupFile.setState({ paused });
  const backup = paused ? undefined : await guarded(() => readBackup(null));
  if (!backup) return;
  await guarded(async () => {
    // If the browser has dropped the open table, the file holds the only copy.
    const openId = currentSession()?.id;
    if (openId && !backup.tables.some(({ table }) => table.id === openId))
      refuse('storage', `${handle.name} was left as it is, since storage no longer has this table.`);
    const blob = backupBlob(backup);
    await handle
      .createWritable()
      .then((file) => blob.stream().pipeTo(file))
      .catch(() => {
        useBackupFile.setState({ paused: true });
        refuse('storage', `${handle.name} could not be written. Choose the backup file again.`);
      });
    recordBackup(backup);
  });
}

async function keep(handle: Handle | null): Promise<void> {
  await guarded(() => record.update(() => handle));
  useBackupFile.setState({ handle, paused: false });
  await refresh();
}

export async function chooseBackupFile(): Promise<void> {
  const handle = await picker?.({ suggestedName: 'saga-table.json' }).catch((error: unknown) => {
    if (!(error instanceof DOMException && error.name === 'AbortError'))
      complain('The browser would not open its file picker.');
  });
  if (handle) await keep(handle);
}

export const forgetBackupFile = (): Promise<void> => keep(null);

export async function resumeBackupFile(): Promise<void> {
  await useBackupFile.getState().handle?.requestPermission(WRITE);
  await refresh();
}

/** Picks up the file chosen on an earlier visit, and refreshes it whenever play pauses. */
export async function watchForPauses(): Promise<void> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  tableStore.subscribe(({ view }, before) => {
    if (!view || !before.view || view === before.view || !currentSession()) return;
    clearTimeout(timer);
    timer = setTimeout(() => void refresh(), PAUSE_MS);
  });
  const handle = (await guarded(record.read)) as Handle | null | undefined;
  if (handle) useBackupFile.setState({ handle, paused: (await handle.queryPermission(WRITE)) !== 'granted' });
}
