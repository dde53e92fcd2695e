import { createRoot } from 'react-dom/client';
import { App } from './app/App';
import { createApp } from './app/create-app';
import { Database } from './storage/database/database';
import { createRandom } from './storage/random';
import { keepFocus } from './ui/controls/keep-focus';
import { Taps } from './ui/controls/taps';
import { surviveTranslation } from './ui/controls/translation';
import { prefetchTable } from './ui/shell/games';
import './ui/styles.css';

prefetchTable();

const stores = createApp({
  database: new Database(globalThis.indexedDB, (name) => new BroadcastChannel(name)),
  random: createRandom(),
  transport: async (relay = location.href) =>
    (await import('./link/transport/socket-transport')).socketTransport(relay),
  relay: BUILD_RELAY || undefined,
  page: window,
});

keepFocus();
surviveTranslation(document.body);
stores.get(Taps).watch(document.body);
createRoot(document.getElementById('app') ?? document.body).render(<App stores={stores} />);
