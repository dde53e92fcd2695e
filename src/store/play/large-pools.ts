import { createStore } from 'zustand/vanilla';
import { Downloads } from '../device/downloads';
import { Store } from '../stores';

const KEPT = 20;

/** Works out the odds of large pools off the main thread. A test is given as its JSON. */
export class LargePools extends Store {
  readonly state = createStore<{ odds: ReadonlyMap<string, Float64Array> }>(() => ({ odds: new Map() }));
  readonly #wanted = new Set<string>();
  #worker: Worker | undefined;
  #working = false;
  #fail: ((error: Error) => void) | undefined;

  /** Call early, while the worker's file can be had, so that it outlasts an update or the server. */
  start(): Worker {
    if (this.#worker) return this.#worker;
    this.#worker = new Worker(new URL('./odds.worker.ts', import.meta.url), { type: 'module' });
    this.#worker.onerror = (): void => {
      this.#worker = undefined;
      this.#fail?.(new Error('The worker for odds did not load.'));
    };
    return this.#worker;
  }

  /** Gives a function that withdraws the request. */
  want(test: string): () => void {
    this.#wanted.add(test);
    this.#work();
    return () => void this.#wanted.delete(test);
  }

  /** One test at a time, so that pools passed on the way to another are never worked out. */
  #work(): void {
    const test = [...this.#wanted].find((each) => !this.state.getState().odds.has(each));
    if (this.#working || test === undefined) return;
    this.#working = true;
    void this.stores
      .get(Downloads)
      .need(() => this.#ask(test))
      .then((answer) => {
        this.#working = false;
        this.state.setState(({ odds }) => ({ odds: new Map([...odds, answer].slice(-KEPT)) }));
        this.#work();
      });
  }

  #ask(test: string): Promise<[string, Float64Array]> {
    return new Promise((resolve, reject) => {
      const worker = this.start();
      this.#fail = reject;
      worker.onmessage = ({ data }: MessageEvent<[string, Float64Array]>): void => resolve(data);
      worker.postMessage(test);
    });
  }
}
