import { type IDBPDatabase, wrap } from 'idb';
import { FORMAT } from '../../table/model/format';
import type { StorageFault } from './faults';
import { type DatabaseStores, STORE_NAMES, type WriteTransaction } from './stores';

const NAME = 'saga-table';

/** One device's storage, as one tab has it. Nothing is opened until it is used. */
export class Database {
  readonly #indexedDB: IDBFactory | undefined;
  readonly #openChannel: (name: string) => BroadcastChannel;
  readonly #faultListeners = new Set<(fault: StorageFault) => void>();
  readonly #unblockListeners = new Set<() => void>();
  #opening: Promise<IDBPDatabase<DatabaseStores>> | null = null;

  constructor(indexedDB: IDBFactory | undefined, openChannel: (name: string) => BroadcastChannel) {
    this.#indexedDB = indexedDB;
    this.#openChannel = openChannel;
  }

  onFault(listener: (fault: StorageFault) => void): void {
    this.#faultListeners.add(listener);
  }

  /** The fault `blocked` is over, and the work that waited goes ahead. */
  onUnblocked(listener: () => void): void {
    this.#unblockListeners.add(listener);
  }

  report(fault: StorageFault): StorageFault {
    for (const listener of this.#faultListeners) listener(fault);
    return fault;
  }

  /** Reports a failure of IndexedDB. Any other error is a bug, and is thrown on. */
  reportError(error: unknown): StorageFault {
    if (!(error instanceof DOMException)) throw error;
    if (error.name === 'QuotaExceededError') return this.report('full');
    return this.report(error.name === 'VersionError' ? 'newer' : 'unavailable');
  }

  /** Reaches the other tabs of this format alone, since the rest could not read what is said. */
  channel(subject: string): BroadcastChannel {
    return this.#openChannel(`${NAME}:${FORMAT}:${subject}`);
  }

  /** Opens the database again whenever it has been closed. */
  open(): Promise<IDBPDatabase<DatabaseStores>> {
    return (this.#opening ??= this.#connect().catch((error: unknown) => {
      this.#opening = null;
      throw error;
    }));
  }

  /** A connection of the caller's own, at whatever version the database has. */
  openAnyVersion(): Promise<IDBPDatabase> {
    return wrap(this.#request()) as Promise<IDBPDatabase>;
  }

  /** Runs `work` in one transaction, and resolves once all of it is on disk. If it fails, nothing is written. */
  async write<T>(work: (transaction: WriteTransaction) => T | Promise<T>): Promise<T> {
    const transaction = (await this.open()).transaction(STORE_NAMES, 'readwrite', { durability: 'strict' });
    const worked = async (): Promise<T> => {
      try {
        return await work(transaction);
      } catch (error) {
        if (!transaction.error) transaction.abort();
        throw error;
      }
    };
    const [result, commit] = await Promise.allSettled([worked(), transaction.done]);
    if (result.status === 'rejected') throw result.reason;
    if (commit.status === 'rejected') throw commit.reason;
    return result.value;
  }

  close(): void {
    // A failure to open goes to whoever asked for it.
    this.#opening?.then((opened) => opened.close()).catch(() => undefined);
    this.#opening = null;
  }

  #request(version?: number): IDBOpenDBRequest {
    // Lockdown modes remove IndexedDB, where other blocks make `open` throw.
    if (!this.#indexedDB) throw new DOMException('No IndexedDB', 'NotSupportedError');
    return this.#indexedDB.open(NAME, version);
  }

  /** An upgrade rewrites no record. The higher version is there to stop tabs on an older build from writing. */
  async #connect(): Promise<IDBPDatabase<DatabaseStores>> {
    const request = this.#request(FORMAT);
    request.onupgradeneeded = (): void => {
      const { result } = request;
      for (const store of STORE_NAMES) if (!result.objectStoreNames.contains(store)) result.createObjectStore(store);
    };
    request.onblocked = (): void => {
      this.report('blocked');
      for (const listener of this.#unblockListeners) request.addEventListener('success', () => listener());
    };
    const opened = await (wrap(request) as Promise<IDBPDatabase<DatabaseStores>>);
    request.result.onversionchange = request.result.onclose = (): void => {
      opened.close();
      this.#opening = null;
    };
    return opened;
  }
}
