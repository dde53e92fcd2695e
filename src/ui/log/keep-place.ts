/** Within this many pixels of the end, the reader is taken to be at it. */
const AT_END = 8;

export function isAtEnd(box: HTMLElement): boolean {
  return box.scrollTop > -AT_END;
}

/**
 * Holds the rows that a reader has scrolled back to still. The box is a reversed column, so the browser measures its
 * scroll from the bottom: that follows new rows and ignores older ones, and only a change below the reader needs undoing.
 * Safari has no scroll anchoring to do it for us. Gives the function that stops it.
 */
export function keepPlace(box: HTMLElement, list: HTMLElement): () => void {
  /** Every row in view, since the first may be removed. */
  let anchors: { row: Element; fromEnd: number }[] = [];
  let opened: Element | null = null;
  const fromEndOf = (row: Element): number => list.getBoundingClientRect().bottom - row.getBoundingClientRect().top;

  function hold(): void {
    const anchor = anchors.find(({ row }) => row.isConnected);
    const moved = anchor ? fromEndOf(anchor.row) - anchor.fromEnd : 0;
    if (Math.abs(moved) >= 0.5) box.scrollTop -= moved;
    const view = box.getBoundingClientRect();
    anchors = (isAtEnd(box) ? [] : [...list.children])
      .filter((row) => {
        const { top, bottom } = row.getBoundingClientRect();
        return bottom > view.top && top < view.bottom;
      })
      .map((row) => ({ row, fromEnd: fromEndOf(row) }));
  }

  const sizes = new ResizeObserver(() => {
    hold();
    // At the end a row opens upward, which could push its own heading out of view.
    opened?.scrollIntoView({ block: 'nearest' });
    opened = null;
  });
  const noteOpened = ({ target }: Event): void => {
    opened = target instanceof Element ? target.closest('[aria-expanded]') : null;
  };
  sizes.observe(list);
  box.addEventListener('scroll', hold);
  box.addEventListener('click', noteOpened);
  return () => {
    sizes.disconnect();
    box.removeEventListener('scroll', hold);
    box.removeEventListener('click', noteOpened);
  };
}
