import { useEffect } from 'react';
import { useDevice } from '../../store/hooks';
import { onWake } from '../../store/session';

export function useWakeLock(): void {
  const wanted = useDevice((device) => device.keepAwake);
  useEffect(() => {
    if (!wanted || !('wakeLock' in navigator)) return;
    // A browser may refuse, as on a low battery, and releases the lock whenever the page is hidden.
    const request = (): Promise<WakeLockSentinel | null> => navigator.wakeLock.request().catch(() => null);
    const release = (): void => void lock.then((held) => held?.release());
    let lock = request();
    const stop = onWake(() => {
      release();
      lock = request();
    });
    return () => {
      stop();
      release();
    };
  }, [wanted]);
}
