import { createStore } from 'zustand/vanilla';
import type { Forecast } from '../../table/forecast/forecast';
import { Downloads } from '../device/downloads';
import { Store } from '../stores';
import type { Answer, Question } from './forecast-queue';

export type { Question };

/** Besides those on screen. */
const KEPT = 60;

/** Has fights forecast off the main thread. A question is given as its JSON. */
export class Forecasts extends Store {
  readonly state = createStore<{ answers: ReadonlyMap<string, Forecast> }>(() => ({ answers: new Map() }));
  readonly #wanted = new Set<{ question: string }>();
  #worker: Worker | undefined;
  #asking = false;

  /** Call early, while the worker's file can be had, so that it outlasts an update or the server. */
  start(): Worker {
    if (this.#worker) return this.#worker;
    const worker = new Worker(new URL('./forecast.worker.ts', import.meta.url), { type: 'module' });
    worker.onmessage = ({ data }: MessageEvent<Answer[]>): void => this.#take(data);
    worker.onerror = (): void => this.#failed();
    return (this.#worker = worker);
  }

  /** Questions are answered in the order asked. Gives a function that withdraws this one. */
  want(question: string): () => void {
    const request = { question };
    this.#wanted.add(request);
    this.#askSoon();
    return () => {
      this.#wanted.delete(request);
      this.#askSoon();
    };
  }

  #open(): string[] {
    const { answers } = this.state.getState();
    return [...this.#wanted].map(({ question }) => question).filter((question) => !answers.get(question)?.done);
  }

  /** One render changes several questions, which then go in one message. */
  #askSoon(): void {
    if (this.#asking) return;
    this.#asking = true;
    queueMicrotask(() => {
      this.#asking = false;
      this.start().postMessage(this.#open());
    });
  }

  #take(arrived: readonly Answer[]): void {
    const answers = new Map(this.state.getState().answers);
    for (const [question, forecast] of arrived)
      if (forecast.fights > (answers.get(question)?.fights ?? 0)) answers.set(question, forecast);
    const shown = new Set([...this.#wanted].map(({ question }) => question));
    for (const question of [...answers.keys()].filter((each) => !shown.has(each)).slice(0, -KEPT))
      answers.delete(question);
    this.state.setState({ answers });
  }

  #failed(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    if (this.#open().length > 0) this.stores.get(Downloads).fail(() => this.#askSoon());
  }
}
