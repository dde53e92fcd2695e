import { type IDBPDatabase, wrap } from 'idb';
import { FORMAT } from '../../table/model/format';
import { isLostConnection, type StorageFault } from './faults';
import type { DatabaseStores, WriteTransaction } from './stores';
import { transact } from './transact';
import { upgrade } from './upgrade';

const NAME = 'saga-table';
const WRITTEN = 'any:write';

/** One device's storage, as one tab has it. Nothing is opened until it is used. */
export class Database {
  readonly #indexedDB: IDBFactory | undefined;
  readonly #openChannel: (name: string) => BroadcastChannel;
  readonly #faultListeners = new Set<(fault: StorageFault) => void>();
  readonly #unblockListeners = new Set<() => void>();
  #opening: Promise<IDBPDatabase<DatabaseStores>> | null = null;

  #current: IDBPDatabase<DatabaseStores> | null = null;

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
    if (isLostConnection(error)) {
      this.close();
      return this.report('lost');
    }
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

  /** Runs `work`, and once more on a new connection if the first turns out to be lost and `mayRepeat` agrees. */
  async use<T>(
    work: (opened: IDBPDatabase<DatabaseStores>) => Promise<T>,
    mayRepeat: () => boolean = () => true,
  ): Promise<T> {
    const opening = this.open();
    try {
      return await work(await opening);
    } catch (error) {
      if (!isLostConnection(error)) throw error;
      if (this.#opening === opening) this.close();
      if (!mayRepeat()) throw error;
      return work(await this.open());
    }
  }

  /**
   * Runs `work` in one transaction, and resolves once all of it is on disk. It is written whole or not at all.
   * A connection lost while committing leaves it unknown which, so then only `repeatable` work is run again.
   */
  async write<T>(work: (transaction: WriteTransaction) => T | Promise<T>, repeatable: boolean = false): Promise<T> {
    let committing = false;
    const result = await this.use(
      (opened) =>
        transact(opened, async (transaction) => {
          const value = await work(transaction);
          committing = true;
          return value;
        }),
      () => repeatable || !committing,
    );
    this.post(WRITTEN, null);
    return result;
  }

  /** Says one thing to whoever has a channel on the subject, in this tab or another. */
  post(subject: string, message: unknown): void {
    const channel = this.channel(subject);
    channel.postMessage(message);
    channel.close();
  }

  /** Hears of every write, by any tab, until the function that it gives is called. */
  onWrite(listener: () => void): () => void {
    const channel = this.channel(WRITTEN);
    channel.onmessage = listener;
    return () => channel.close();
  }

  close(): void {
    // A failure to open goes to whoever asked for it.
    this.#opening?.then((opened) => opened.close()).catch(() => undefined);
    this.#opening = this.#current = null;
  }

  #request(version?: number): IDBOpenDBRequest {
    // Lockdown modes remove IndexedDB, where other blocks make `open` throw.
    if (!this.#indexedDB) throw new DOMException('No IndexedDB', 'NotSupportedError');
    return this.#indexedDB.open(NAME, version);
  }

  async #connect(): Promise<IDBPDatabase<DatabaseStores>> {
    const request = this.#request(FORMAT);
    request.onupgradeneeded = (): void => {
      if (request.transaction) upgrade(request.transaction);
    };
    request.onblocked = (): void => {
      this.report('blocked');
      for (const listener of this.#unblockListeners) request.addEventListener('success', () => listener());
    };
    const opened = await (wrap(request) as Promise<IDBPDatabase<DatabaseStores>>);
    request.result.onversionchange = request.result.onclose = (): void => {
      opened.close();
      if (this.#current === opened) this.#opening = null;
    };
    return (this.#current = opened);
  }
}
