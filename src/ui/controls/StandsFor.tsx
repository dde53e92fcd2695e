import { createContext, type ReactNode, useEffect, useState } from 'react';
import { useStore } from './stores';
import { MOMENT_MS, Taps } from './taps';

export type Meaning = string | number | null | undefined;

export const Unread = createContext(false);

/** True for a moment after `meaning` changes, unless this user changed it. */
export function useUnread(meaning: Meaning): boolean {
  const taps = useStore(Taps);
  const [shown, setShown] = useState({ meaning, unread: false });
  if (shown.meaning !== meaning) setShown({ meaning, unread: !taps.isActing() });
  useEffect(() => {
    if (!shown.unread) return;
    const timer = setTimeout(() => setShown((now) => (now === shown ? { ...now, unread: false } : now)), MOMENT_MS);
    return () => clearTimeout(timer);
  }, [shown]);
  return shown.unread;
}

/** Gives every `once` button inside it one `standsFor`, also those that appear with the change. It draws nothing itself. */
export function StandsFor({ meaning, children }: { meaning: Meaning; children: ReactNode }): ReactNode {
  return <Unread value={useUnread(meaning)}>{children}</Unread>;
}
