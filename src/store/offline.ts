import { create } from 'zustand';

interface InstallEvent extends Event {
  prompt: () => Promise<unknown>;
}

interface Offline {
  ready: boolean;
  /** Set while a new version waits. Calling it reloads this tab alone. */
  update: (() => void) | null;
  install: (() => void) | null;
}

export const useOffline = create<Offline>(() => ({ ready: false, update: null, install: null }));

addEventListener('beforeinstallprompt', (event) => {
  event.preventDefault();
  useOffline.setState({
    install: () => void (event as InstallEvent).prompt().finally(() => useOffline.setState({ install: null })),
  });
});
