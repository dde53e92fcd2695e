import { createContext, type ReactNode, useEffect, useRef } from 'react';

/** Whether the screen around is only being made ready. */
export const Unseen = createContext(false);

/** Until it is `shown`, lays a screen out where nobody can see or reach it. Showing it then takes only a paint. */
export function Ahead({ shown, children }: { shown: boolean; children: ReactNode }): ReactNode {
  const holder = useRef<HTMLDivElement>(null);
  // A browser lays out hidden content only when it is asked for a measure.
  useEffect(() => void holder.current?.firstElementChild?.clientHeight, []);
  return (
    <div
      ref={holder}
      aria-hidden={!shown || undefined}
      className={`contain-content ${shown ? '' : '[content-visibility:hidden] not-supports-[content-visibility:hidden]:hidden'}`}
    >
      <Unseen value={!shown}>{children}</Unseen>
    </div>
  );
}
