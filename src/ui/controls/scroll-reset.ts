import { type RefObject, useEffect, useRef } from 'react';

/** For a scrolling panel that goes back to its top whenever it comes to show something else. */
export function useScrollReset<T extends HTMLElement>(subject: unknown): RefObject<T | null> {
  const panel = useRef<T>(null);
  const shown = useRef(subject);
  useEffect(() => {
    if (shown.current !== subject) panel.current?.scrollTo(0, 0);
    shown.current = subject;
  }, [subject]);
  return panel;
}
