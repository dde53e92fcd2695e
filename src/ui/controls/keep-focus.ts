/** When the focused control goes away, moves the focus to what held it, so that the keyboard's place is never lost. */
export function keepFocus(): void {
  let path: EventTarget[] = [];
  document.addEventListener('focusin', (event) => (path = event.composedPath()));
  const observer = new MutationObserver(() => {
    const [lost, ...holders] = path.filter((each) => each instanceof HTMLElement);
    if (!lost || lost.isConnected || document.activeElement !== document.body) return;
    const holder = holders.find(
      (each) => each.isConnected && each !== document.body && each.getClientRects().length > 0,
    );
    const heir = holder ?? document.querySelector('main');
    if (!heir) return;
    if (heir.tabIndex < 0) heir.tabIndex = -1;
    heir.focus({ preventScroll: true });
  });

  observer.observe(document.body, { childList: true, subtree: true });
}

/** A ref for something that takes the focus as it appears. */
export function focusFirstField(element: HTMLElement | null): void {
  element?.querySelector('input')?.focus();
}
