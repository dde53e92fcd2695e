/** A ref for what appears after a tap, perhaps below the edge of a dialog. */
export function reveal(element: Element | null): void {
  element?.scrollIntoView({ block: 'center' });
}

/** The same, but it scrolls no further than it must. */
export function bringIntoView(element: Element | null): void {
  element?.scrollIntoView({ block: 'nearest' });
}
