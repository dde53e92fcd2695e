import { createApp } from './app/create-app';
import { Database } from './storage/database/database';
import { createRandom } from './storage/random';
import './ui/styles.css';

// This file and its imports leave React out, so they arrive first and open the table meanwhile.
const stores = createApp({
  database: new Database(globalThis.indexedDB, (name) => new BroadcastChannel(name)),
  random: createRandom(),
  transport: async (relay = location.href) =>
    (await import('./link/transport/socket-transport')).socketTransport(relay),
  relay: BUILD_RELAY || undefined,
  page: window,
});
// React is started while the screens are still on their way.
const root = import('react-dom/client').then(({ createRoot }) =>
  createRoot(document.getElementById('app') ?? document.body),
);
void Promise.all([import('./app/render'), root]).then(
  ([{ renderApp }, started]) => renderApp(stores, started),
  () => document.getElementById('not-loaded')?.removeAttribute('hidden'),
);
