import type { Stores } from '../stores';
import { Offline } from './offline';

const CHECK_EVERY_MS = 60 * 60 * 1000;
const RETRY_MS = 60 * 1000;
const JUST_READY_MS = 8000;

/** Caches the whole app for offline starts. `beforeUpdate` runs while the old version's files can still be had. */
export function goOffline(stores: Stores, beforeUpdate: () => Promise<unknown>): void {
  const { navigator, location, document } = stores.surroundings.page;
  const { state } = stores.get(Offline);
  if (!('serviceWorker' in navigator)) return;
  const workers = navigator.serviceWorker;
  let registration: ServiceWorkerRegistration | undefined;
  /** Another tab has taken the update, so this one only has to reload. */
  let replaced = false;

  function update(): void {
    if (!registration?.waiting) return location.reload();
    workers.addEventListener('controllerchange', () => location.reload());
    // A tab that was loaded past the worker never changes controller.
    if (!workers.controller) registration.waiting.addEventListener('statechange', () => location.reload());
    registration.waiting.postMessage({ type: 'SKIP_WAITING' });
  }

  function offerAny(): void {
    if (replaced || (registration?.waiting && registration.active))
      void beforeUpdate().then(() => state.setState({ update, putOff: false }));
  }

  function followInstall(): void {
    const worker = registration?.installing;
    if (!worker) return;
    worker.onstatechange = (): void => {
      // An install fails if it meets a half-finished upload, or loses the connection.
      if (worker.state === 'redundant') setTimeout(() => void check(), RETRY_MS);
      else if (worker.state === 'installed') offerAny();
      if (worker.state !== 'installing') worker.onstatechange = null;
    };
  }

  async function check(): Promise<void> {
    // With the server gone, or workers blocked, the app carries on as it is. A failed first install unregisters.
    registration = (await workers.register('sw.js').catch(() => undefined)) ?? registration;
    if (!registration) return;
    registration.onupdatefound = followInstall;
    followInstall();
    if (registration.active?.state === 'activated') state.setState({ ready: true });
    offerAny();
    await registration.update().catch(() => undefined);
  }

  workers.addEventListener('controllerchange', () => {
    replaced = state.getState().ready;
    state.setState({ ready: true, justReady: !replaced });
    setTimeout(() => state.setState({ justReady: false }), JUST_READY_MS);
    offerAny();
  });
  state.setState({ ready: workers.controller !== null });
  void check();
  setInterval(() => void check(), CHECK_EVERY_MS);
  document.addEventListener('visibilitychange', () => void (document.hidden || check()));
}
