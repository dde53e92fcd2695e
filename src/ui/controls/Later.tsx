import { type ReactNode, startTransition, use, useEffect, useState } from 'react';
import { afterPaint } from './after-paint';
import { Unseen } from './Ahead';

/** Draws the far end of a long screen after the frame that shows its top, and gives way to input meanwhile. */
export function Later({ children }: { children: ReactNode }): ReactNode {
  const unseen = use(Unseen);
  const [due, setDue] = useState(false);
  // `useDeferredValue` would not wait inside a render that is itself deferred, as a change of tab is.
  useEffect(() => (unseen ? undefined : afterPaint(() => startTransition(() => setDue(true)))), [unseen]);
  return due && children;
}
