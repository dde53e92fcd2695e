import { createStore } from 'zustand/vanilla';
import { Store } from '../stores';

const KEPT = 20;

/** Works out the odds of large pools off the main thread. A test is given as its JSON. */
export class LargePools extends Store {
  readonly state = createStore<{ odds: ReadonlyMap<string, Float64Array> }>(() => ({ odds: new Map() }));
  readonly #wanted = new Set<string>();
  #worker: Worker | undefined;
  #working = false;

  /** Call early, while the worker's file can be had, so that it outlasts an update or the server. */
  start(): Worker {
    return (this.#worker ??= Object.assign(
      new Worker(new URL('./odds.worker.ts', import.meta.url), { type: 'module' }),
      {
        onmessage: ({ data }: MessageEvent<[string, Float64Array]>): void => {
          this.#working = false;
          this.state.setState(({ odds }) => ({ odds: new Map([...odds, data].slice(-KEPT)) }));
          this.#work();
        },
      },
    ));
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
    this.start().postMessage(test);
  }
}
