import { createContext, useState } from 'react';
import { useStore } from './stores';
import { Taps } from './taps';

/** Whether the enclosing form is being sent, which its submit button shows. */
export const FormBusy = createContext(false);

/** Gives whether work is under way, and the function to hand a handler's result to. Only a promise is work. */
export function useBusy(): [busy: boolean, follow: (result: unknown) => void] {
  const taps = useStore(Taps);
  const [busy, setBusy] = useState(false);
  function follow(result: unknown): void {
    if (!(result instanceof Promise)) return;
    setBusy(true);
    void taps.follow(result).finally(() => setBusy(false));
  }
  return [busy, follow];
}
