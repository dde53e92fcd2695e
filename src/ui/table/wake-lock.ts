import { useEffect } from 'react';
import { Device } from '../../store/device/device';
import { onWake } from '../../store/device/wake';
import { useSelect } from '../controls/stores';

export function useWakeLock(): void {
  const wanted = useSelect(Device, (device) => device.keepAwake);
  useEffect(() => {
    if (!wanted || !('wakeLock' in navigator)) return;
    // A browser may refuse, as on a low battery, and releases the lock whenever the page is hidden.
    const request = (): Promise<WakeLockSentinel | null> => navigator.wakeLock.request().catch(() => null);
    const release = (): void => void lock.then((held) => held?.release());
    let lock = request();
    const stop = onWake(window, () => {
      release();
      lock = request();
    });
    return () => {
      stop();
      release();
    };
  }, [wanted]);
}
