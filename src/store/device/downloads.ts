import { createStore } from 'zustand/vanilla';
import { Store } from '../stores';
import { Notices } from './notices';

/** The parts of the app that are wanted and have failed to download. */
export class Downloads extends Store {
  readonly state = createStore(() => ({ failed: false }));
  readonly #retries: (() => unknown)[] = [];

  /** Never rejects: after a failure it waits for a `retry` that works, and its caller then carries on. */
  need<T>(load: () => Promise<T>): Promise<T> {
    return new Promise((resolve) => {
      const attempt = (): Promise<void> => load().then(resolve, () => this.fail(attempt));
      void attempt();
    });
  }

  /** Shows that something did not download. `again` is called by Try again. */
  fail(again: () => unknown): void {
    this.#retries.push(again);
    this.state.setState({ failed: true });
  }

  async retry(): Promise<void> {
    await Promise.all(this.#retries.splice(0).map((attempt) => attempt()));
    if (this.#retries.length === 0) return this.state.setState({ failed: false });
    // Only a reload helps if the browser remembers the failure, or a new build has replaced the file. With the server
    // gone, it would lose the part of the app that works.
    const response = await this.page.fetch('./', { cache: 'no-store' }).catch(() => null);
    if (response?.ok) this.page.location.reload();
    else this.stores.get(Notices).complain('The server still does not answer.');
  }
}
