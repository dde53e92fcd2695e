/** A ref for what appears after a tap, perhaps below the edge of a dialog. */
export function reveal(element: Element | null): void {
  element?.scrollIntoView({ block: 'center' });
}
