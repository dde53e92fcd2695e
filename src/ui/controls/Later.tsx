import { type ReactNode, startTransition, useEffect, useState } from 'react';
import { afterPaint } from './after-paint';

/** Draws the far end of a long screen after the frame that shows its top, and gives way to input meanwhile. */
export function Later({ children }: { children: ReactNode }): ReactNode {
  const [due, setDue] = useState(false);
  // `useDeferredValue` would not wait inside a render that is itself deferred, as a change of tab is.
  useEffect(() => afterPaint(() => startTransition(() => setDue(true))), []);
  return due && children;
}
