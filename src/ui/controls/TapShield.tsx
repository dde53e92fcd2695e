import type { ReactNode } from 'react';
import { isOnTop, Layers } from './layers';
import { useSelect } from './stores';
import { Taps } from './taps';

/**
 * Lies unseen over the last tap. A second tap there then moves no focus and reaches no backdrop,
 * and a script that drives the page can tell that it has to wait.
 */
export function TapShield({ layer }: { layer: string | null }): ReactNode {
  const onTop = useSelect(Layers, ({ open }) => isOnTop(open, layer));
  const spot = useSelect(Taps, ({ shielded }) => (onTop ? shielded : null));
  if (!spot) return null;
  // A spot includes its right and bottom edges, and a box does not.
  const { left, top, right, bottom } = spot;
  return (
    <div
      aria-hidden
      data-shield
      className="fixed z-60 cursor-pointer touch-manipulation"
      style={{ left, top, width: right - left + 1, height: bottom - top + 1 }}
      onMouseDown={(event) => event.preventDefault()}
    />
  );
}
