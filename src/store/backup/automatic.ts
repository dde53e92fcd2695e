import { createStore } from 'zustand/vanilla';
import { deviceRecord } from '../../storage/database/device-record';
import type { OnProgress } from '../../storage/database/record-lists';
import { backupBlob, gatherBackup } from '../../storage/files/backup';
import { type BackupSummary, summaryOf, tablesLost } from '../../storage/files/backup-summary';
import { byId } from '../../table/model/ids';
import { refuseLocally } from '../../table/model/refusal';
import type { Table } from '../../table/table';
import { Device } from '../device/device';
import { Downloads } from '../device/downloads';
import { LongWork } from '../device/long-work';
import { Notices } from '../device/notices';
import { Imports } from '../library/imports';
import { Store } from '../stores';
import { OpenTable } from '../table/open-table';
import { Session } from '../table/session';

/** The parts of the File System Access API that TypeScript's own library leaves out. */
interface FileHandle extends FileSystemFileHandle {
  queryPermission: (options: { mode: 'readwrite' }) => Promise<PermissionState>;
  requestPermission: FileHandle['queryPermission'];
}

type Picking = Window & {
  showSaveFilePicker: (options: { suggestedName: string }) => Promise<FileHandle>;
  showOpenFilePicker: () => Promise<[FileHandle]>;
};

const TO_WRITE = { mode: 'readwrite' } as const;

/** Tells one state of a file from another. */
function versionOf({ lastModified, size }: File): string {
  return `${lastModified} ${size}`;
}

const PAUSE_MS = 15_000;

interface AutomaticState {
  handle: FileHandle | null;
  /** The browser wants a tap before it writes to the file again. */
  paused: boolean;
  /** Why the file is left as it is: the tables of which it holds more than this device, or data that is no table. */
  held: Table[] | 'unknown' | null;
}

/** One file that is rewritten whenever play pauses, in browsers that can, unless that would lose something in it. */
export class AutomaticBackup extends Store {
  readonly state = createStore<AutomaticState>(() => ({ handle: null, paused: false, held: null }));
  readonly possible = 'showSaveFilePicker' in this.page;
  readonly #notices = this.stores.get(Notices);
  readonly #device = this.stores.get(Device);
  readonly #work = this.stores.get(LongWork);
  readonly #record = deviceRecord(this.stores.surroundings.database, 'backup-file');
  /** What the file held when it was last read or written here. */
  #known: { version: string; summary: BackupSummary | 'unknown' } | null = null;
  #refreshing = Promise.resolve();

  /** The save picker empties whatever file is chosen, so it suggests a name that none has. */
  chooseNew(): Promise<boolean> {
    return this.#choose((page) => page.showSaveFilePicker({ suggestedName: `saga-table-${this.newId(4)}.json` }));
  }

  chooseExisting(): Promise<boolean> {
    return this.#choose(async (page) => {
      const [handle] = await page.showOpenFilePicker();
      // Where this needs a tap of its own, the backup starts as paused.
      await Promise.allSettled([handle.requestPermission(TO_WRITE)]);
      return handle;
    });
  }

  async resume(): Promise<void> {
    await this.state.getState().handle?.requestPermission(TO_WRITE);
    await this.#refresh();
  }

  /** Brings in the tables of which the file holds more than this device, and then carries on refreshing it. */
  async restore(): Promise<void> {
    const { handle, held } = this.state.getState();
    if (!handle || !Array.isArray(held)) return;
    await this.#notices.guarded(async () => {
      const file = await this.#fileOf(handle);
      const known = this.#known;
      if (known?.version !== versionOf(file) || known.summary === 'unknown') return;
      const { readSagaFile } = await this.#reader();
      const read = await this.#work.run('read kept file', `Reading ${handle.name}`, (onProgress) =>
        readSagaFile(file, onProgress),
      );
      const tables = read.kind === 'backup' ? read.tables.filter(({ table }) => byId(held, table.id)) : [];
      // A table that was imported as a copy has a new id, so stop comparing these tables with the device's.
      if (await this.stores.get(Imports).restore(tables))
        known.summary.tables = known.summary.tables.filter(({ table }) => !byId(held, table.id));
    });
    await this.#refresh();
  }

  /** Picks up the file chosen on an earlier visit, and refreshes it whenever play pauses. */
  async watchForPauses(): Promise<void> {
    let timer: ReturnType<typeof setTimeout> | undefined;
    this.stores.signal.addEventListener('abort', () => clearTimeout(timer));
    this.stores.get(OpenTable).state.subscribe(({ view }, before) => {
      if (!view || !before.view || !this.stores.get(Session).state.getState().open) return;
      clearTimeout(timer);
      timer = setTimeout(() => void this.#refresh(), PAUSE_MS);
    });
    const handle = (await this.#notices.guarded(this.#record.read)) as FileHandle | null | undefined;
    if (handle) this.state.setState({ handle, paused: (await handle.queryPermission(TO_WRITE)) !== 'granted' });
  }

  forget(): Promise<void> {
    return this.#keep(null);
  }

  async #choose(pick: (page: Picking) => Promise<FileHandle>): Promise<boolean> {
    const handle = await pick(this.page as Picking).catch((error: unknown) => {
      if (!(error instanceof DOMException && error.name === 'AbortError'))
        this.#notices.complain('The browser would not open its file picker.');
    });
    if (handle) void this.#keep(handle);
    return handle !== undefined;
  }

  async #keep(handle: FileHandle | null): Promise<void> {
    this.#known = null;
    this.state.setState({ handle, paused: false, held: null });
    await this.#notices.guarded(() => this.#record.update(() => handle));
    await this.#refresh();
  }

  /** Refreshes take turns, so that an earlier one never lands on a later one. */
  #refresh(): Promise<void> {
    const refresh = async (): Promise<void> => {
      const { handle } = this.state.getState();
      if (!handle) return;
      const paused = (await handle.queryPermission(TO_WRITE)) !== 'granted';
      this.state.setState({ paused });
      if (!paused)
        await this.#work.run('automatic', `Refreshing ${handle.name}`, (onProgress) => this.#write(handle, onProgress));
    };
    const turn = (): Promise<void> => this.#notices.guarded(refresh);
    return (this.#refreshing = this.#refreshing.then(turn, turn));
  }

  #failed(handle: FileHandle): never {
    this.state.setState({ paused: true });
    return refuseLocally(`${handle.name} could not be written. Choose the backup file again.`);
  }

  #fileOf(handle: FileHandle): Promise<File> {
    return handle.getFile().catch(() => this.#failed(handle));
  }

  #reasonToHold(before: BackupSummary | 'unknown', after: BackupSummary): AutomaticState['held'] {
    if (before === 'unknown') return before;
    const { erased } = this.#device.state.getState();
    const lost = tablesLost(before, after).filter(({ id }) => !erased.includes(id));
    if (lost.length > 0) return lost;
    return before.unreadable > after.unreadable ? 'unknown' : null;
  }

  /** The JSON parser is a download of its own. */
  #reader(): Promise<typeof import('../../storage/files/read-file')> {
    return this.stores.get(Downloads).need(() => import('../../storage/files/read-file'));
  }

  async #write(handle: FileHandle, onProgress: OnProgress): Promise<void> {
    const { summariseFile } = await this.#reader();
    const file = await this.#fileOf(handle);
    const version = versionOf(file);
    const summary =
      this.#known?.version === version
        ? this.#known.summary
        : await summariseFile(file, (share) => onProgress(share / 5));
    const backup = await gatherBackup(this.stores.surroundings.database, null, (share) =>
      onProgress((1 + 4 * share) / 5),
    );
    const written = versionOf(await this.#fileOf(handle));
    if (handle !== this.state.getState().handle) return;
    // Another tab, or a file-syncing service, has written to it meanwhile.
    if (written !== version) return this.#write(handle, onProgress);
    this.#known = { version, summary };
    const held = this.#reasonToHold(summary, summaryOf(backup));
    this.state.setState({ held });
    if (held) return;
    const blob = backupBlob(backup);
    // The browser swaps the new content in only once it is whole.
    await handle
      .createWritable()
      .then((target) => blob.stream().pipeTo(target))
      .catch(() => this.#failed(handle));
    const now = await this.#fileOf(handle);
    if (now.size === blob.size) this.#known = { version: versionOf(now), summary: summaryOf(backup) };
    this.#device.noteBackup(
      backup.tables.map(({ table }) => table),
      'file',
    );
  }
}
