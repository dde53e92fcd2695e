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
