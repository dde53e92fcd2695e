import { useEffect } from 'react';
import { Device } from '../../store/device/device';
import { canKeepAwake } from '../../store/device/platform';
import { onWake } from '../../store/device/wake';
import { useSelect } from '../controls/stores';
import { onTap } from './on-tap';

export function useWakeLock(): void {
  const wanted = useSelect(Device, (device) => device.keepAwake);
  useEffect(() => {
    if (!wanted || !canKeepAwake(navigator)) return;
    let lock: WakeLockSentinel | null = null;
    let stopped = false;
    // A browser may refuse, as outside a tap or on a low battery, and releases the lock whenever the page is hidden.
    const isHeld = (): boolean => lock !== null && !lock.released;
    async function request(): Promise<void> {
      if (isHeld()) return;
      const granted = await navigator.wakeLock.request().catch(() => null);
      if (stopped || isHeld()) await granted?.release();
      else lock = granted;
    }
    const ask = (): void => void request();
    ask();
    const stops = [onWake(window, ask), onTap(ask)];
    return () => {
      stopped = true;
      for (const stop of stops) stop();
      void lock?.release();
    };
  }, [wanted]);
}
