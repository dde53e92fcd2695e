/** Browsers do not freeze or discard a hidden tab that holds a lock. Gives a function that lets go. */
export function stayAwake({ navigator }: Window): () => void {
  let release = (): void => undefined;
  const held = new Promise<void>((resolve) => (release = resolve));
  // Plain http has no locks, and a browser that blocks storage refuses them. Shared, so that each tab gets one.
  (navigator.locks as LockManager | undefined)
    ?.request('saga-table:hosting', { mode: 'shared' }, () => held)
    .catch(release);
  return release;
}
