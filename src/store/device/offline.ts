import { createStore } from 'zustand/vanilla';
import { shallow } from 'zustand/vanilla/shallow';
import { Store } from '../stores';

interface InstallEvent extends Event {
  prompt: () => Promise<unknown>;
}

interface OfflineState {
  ready: boolean;
  /** True for a few seconds after the app is first cached. */
  justReady: boolean;
  /** Set while a new version waits. Calling it reloads this tab alone. */
  update: (() => void) | null;
  /** The offer is hidden until the next check for a new version. */
  putOff: boolean;
  /** Who this page has a direct link with. An update reloads the page, which ends those links. */
  directLinks: string[];
  install: (() => void) | null;
}

export class Offline extends Store {
  readonly state = createStore<OfflineState>(() => ({
    ready: false,
    justReady: false,
    update: null,
    putOff: false,
    directLinks: [],
    install: null,
  }));

  putOffUpdate(): void {
    this.state.setState({ putOff: true });
  }

  noteDirectLinks(directLinks: string[]): void {
    if (!shallow(directLinks, this.state.getState().directLinks)) this.state.setState({ directLinks });
  }

  /** The browser offers to install only once, early on. */
  watchForInstall(): void {
    this.page.addEventListener(
      'beforeinstallprompt',
      (event) => {
        event.preventDefault();
        const install = (): void =>
          void (event as InstallEvent).prompt().finally(() => this.state.setState({ install: null }));
        this.state.setState({ install });
      },
      { signal: this.stores.signal },
    );
  }
}
