import { createStore } from 'zustand/vanilla';
import { deviceRecord } from '../../storage/database/device-record';
import { backupBlob, readBackup } from '../../storage/files/backup';
import { refuse } from '../../table/model/refusal';
import { Notices } from '../device/notices';
import { Store } from '../stores';
import { OpenTable } from '../table/open-table';
import { Session } from '../table/session';
import { Backups } from './backups';

/** The parts of the File System Access API that TypeScript's own library leaves out. */
interface Handle extends FileSystemFileHandle {
  queryPermission: (options: { mode: 'readwrite' }) => Promise<PermissionState>;
  requestPermission: Handle['queryPermission'];
}

const WRITE = { mode: 'readwrite' } as const;

const PAUSE_MS = 15_000;

type Picking = Window & { showSaveFilePicker?: (options: { suggestedName: string }) => Promise<Handle> };

/** One file that is rewritten whenever play pauses, in browsers that can. */
export class AutomaticBackup extends Store {
  /** `paused`: the browser wants a tap before it writes to the file again. */
  readonly state = createStore<{ handle: Handle | null; paused: boolean }>(() => ({ handle: null, paused: false }));
  readonly possible = 'showSaveFilePicker' in this.page;
  readonly #notices = this.stores.get(Notices);
  readonly #session = this.stores.get(Session);
  readonly #record = deviceRecord(this.stores.surroundings.database, 'backup-file');

  async choose(): Promise<void> {
    const handle = await (this.page as Picking)
      .showSaveFilePicker?.({ suggestedName: 'saga-table.json' })
      .catch((error: unknown) => {
        if (!(error instanceof DOMException && error.name === 'AbortError'))
          this.#notices.complain('The browser would not open its file picker.');
      });
    if (handle) await this.#keep(handle);
  }

  async resume(): Promise<void> {
    await this.state.getState().handle?.requestPermission(WRITE);
    await this.#refresh();
  }

  /** Picks up the file chosen on an earlier visit, and refreshes it whenever play pauses. */
  async watchForPauses(): Promise<void> {
    let timer: ReturnType<typeof setTimeout> | undefined;
    this.stores.get(OpenTable).state.subscribe(({ view }, before) => {
      if (!view || !before.view || !this.#session.state.getState().open) return;
      clearTimeout(timer);
      timer = setTimeout(() => void this.#refresh(), PAUSE_MS);
    });
    const handle = (await this.#notices.guarded(this.#record.read)) as Handle | null | undefined;
    if (handle) this.state.setState({ handle, paused: (await handle.queryPermission(WRITE)) !== 'granted' });
  }

  forget(): Promise<void> {
    return this.#keep(null);
  }

  async #keep(handle: Handle | null): Promise<void> {
    await this.#notices.guarded(() => this.#record.update(() => handle));
    this.state.setState({ handle, paused: false });
    await this.#refresh();
  }

  async #refresh(): Promise<void> {
    const { handle } = this.state.getState();
    if (!handle) return;
    const paused = (await handle.queryPermission(WRITE)) !== 'granted';
    this.state.setState({ paused });
    const backup = paused
      ? undefined
      : await this.#notices.guarded(() => readBackup(this.stores.surroundings.database, null));
    if (!backup) return;
    await this.#notices.guarded(async () => {
      // If the browser has dropped the open table, the file holds the only copy.
      const openId = this.#session.state.getState().open?.id;
      if (openId && !backup.tables.some(({ table }) => table.id === openId))
        refuse('storage', `${handle.name} was left as it is, since storage no longer has this table.`);
      const blob = backupBlob(backup);
      await handle
        .createWritable()
        .then((file) => blob.stream().pipeTo(file))
        .catch(() => {
          this.state.setState({ paused: true });
          refuse('storage', `${handle.name} could not be written. Choose the backup file again.`);
        });
      this.stores.get(Backups).record(backup);
    });
  }
}
