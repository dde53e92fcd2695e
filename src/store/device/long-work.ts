import { createStore } from 'zustand/vanilla';
import type { OnProgress } from '../../storage/database/record-lists';
import { Store } from '../stores';

interface Job {
  label: string;
  percent: number;
}

/** Quicker work would only make the screen flicker. */
const SHOWN_AFTER_MS = 300;

/** Work that may take long, and how far each piece has come. */
export class LongWork extends Store {
  readonly state = createStore<{ jobs: Readonly<Record<string, Job>> }>(() => ({ jobs: {} }));
  readonly #running = new Map<string, Promise<unknown>>();

  /** Asking again for work with the same `key` joins the run under way. */
  run<T>(key: string, label: string, work: (onProgress: OnProgress) => Promise<T>): Promise<T> {
    const running = this.#running.get(key) as Promise<T> | undefined;
    if (running) return running;
    const began = performance.now();
    const started = work((share) => {
      const percent = Math.floor(share * 100);
      if (performance.now() - began > SHOWN_AFTER_MS && percent !== this.state.getState().jobs[key]?.percent)
        this.state.setState(({ jobs }) => ({ jobs: { ...jobs, [key]: { label, percent } } }));
    }).finally(() => {
      this.#running.delete(key);
      this.state.setState(({ jobs }) => ({
        jobs: Object.fromEntries(Object.entries(jobs).filter(([each]) => each !== key)),
      }));
    });
    this.#running.set(key, started);
    return started;
  }
}
