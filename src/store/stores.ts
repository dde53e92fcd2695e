import type { Transport } from '../link/transport/transport';
import type { Random } from '../rules/random';
import type { Database } from '../storage/database/database';
import { newId } from '../table/model/ids';

/** All that one app touches outside itself. */
export interface Surroundings {
  database: Database;
  random: Random;
  /** Without `relay`, it goes through the page's own server. */
  transport: (relay?: string) => Promise<Transport>;
  /** The relay that the build names. */
  relay?: string;
  page: Window;
}

export type StoreKind<S> = new (stores: Stores) => S;

/** One app's stores. Each is built when it is first asked for. */
export class Stores {
  readonly #built = new Map<unknown, unknown>();
  readonly #running = new AbortController();

  constructor(readonly surroundings: Surroundings) {}

  get<S>(Kind: StoreKind<S>): S {
    if (!this.#built.has(Kind)) this.#built.set(Kind, new Kind(this));
    return this.#built.get(Kind) as S;
  }

  /** Aborts when the app stops. */
  get signal(): AbortSignal {
    return this.#running.signal;
  }

  stop(): void {
    this.#running.abort();
  }
}

/** A store's methods are the verbs of one subject. If the subject has state, it is in `state`. */
export abstract class Store {
  protected readonly page: Window;

  constructor(protected readonly stores: Stores) {
    this.page = stores.surroundings.page;
  }

  protected newId(length?: number): string {
    return newId(this.stores.surroundings.random, length);
  }

  /** Listens to the page for as long as the app runs. */
  protected listen<K extends keyof WindowEventMap>(type: K, listener: (event: WindowEventMap[K]) => void): void {
    this.page.addEventListener(type, listener, { signal: this.stores.signal });
  }
}
