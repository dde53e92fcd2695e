/** Calls back whenever the page is shown again or the network returns. Gives a function that stops. */
export function onWake(page: Window, listener: () => void): () => void {
  const woken = (): void => (page.document.hidden ? undefined : listener());
  page.document.addEventListener('visibilitychange', woken);
  page.addEventListener('online', woken);
  return () => {
    page.document.removeEventListener('visibilitychange', woken);
    page.removeEventListener('online', woken);
  };
}

/** A desktop browser does not freeze a hidden tab that holds a lock, though a phone's does. Gives a function that lets go. */
export function stayAwake({ navigator }: Window): () => void {
  let release = (): void => undefined;
  const held = new Promise<void>((resolve) => (release = resolve));
  // Plain http has no locks, and a browser that blocks storage refuses them. Shared, so that each tab gets one.
  (navigator.locks as LockManager | undefined)
    ?.request('saga-table:hosting', { mode: 'shared' }, () => held)
    .catch(release);
  return release;
}
