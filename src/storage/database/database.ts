import { type IDBPDatabase, wrap } from 'idb';
import { FORMAT } from '../../table/model/format';
import type { StorageFault } from '../../table/model/storage-faults';
import { finished, isLostConnection } from './faults';
import { type DatabaseStores, STORE_NAMES, upgrade, type WriteTransaction } from './stores';

const NAME = 'saga-table';
/** The subject on which every write is announced. */
export const WRITTEN = 'any:write';

/** Resolves once all that `work` wrote is on disk. If it throws, nothing is written. */
function transact<T>(
  opened: IDBPDatabase<DatabaseStores>,
  work: (transaction: WriteTransaction) => Promise<T>,
): Promise<T> {
  const transaction = opened.transaction(STORE_NAMES, 'readwrite', { durability: 'strict' });
  const worked = work(transaction).catch((error: unknown) => {
    if (!transaction.error) transaction.abort();
    throw error;
  });
  return finished(transaction, worked);
}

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

  /** Only tabs of the same format share a channel, since others could not parse its messages. */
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

  /** Sends a message to whoever listens on the subject, in this tab or another. */
  post(subject: string, message: unknown): void {
    const channel = this.channel(subject);
    channel.postMessage(message);
    channel.close();
  }

  /** Hears what any tab posts on the subject, until the function that it gives is called. */
  listen(subject: string, listener: (message: unknown) => void): () => void {
    const channel = this.channel(subject);
    channel.onmessage = ({ data }): void => listener(data);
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
