import { type ReactNode, useDeferredValue } from 'react';
import { useMedia } from './media';

// A long screen is drawn in two steps, so that a tap is answered at once: what can be in view, and then the rest.

/** How many rows to draw now. At first that is `onPhone`, the most that a phone can show, or more on a larger screen. */
function useRoom(onPhone: number): number {
  const larger = useMedia('(min-width: 40em)');
  return useDeferredValue(Infinity, larger ? 3 * onPhone : onPhone);
}

/** The rows to draw now, of a list that opens at its top. */
export function useFirstRows<T>(rows: readonly T[], onPhone: number): readonly T[] {
  return rows.slice(0, useRoom(onPhone));
}

/** Whether to draw the row at an index now, in a list that opens at the row `around`. */
export function useFirstScreen(onPhone: number, around: number): (index: number) => boolean {
  const room = useRoom(onPhone);
  return (index) => Math.abs(index - around) < room;
}

/** What lies too far down to be in view at first. */
export function FurtherDown({ children }: { children: ReactNode }): ReactNode {
  return useDeferredValue(true, false) && children;
}
