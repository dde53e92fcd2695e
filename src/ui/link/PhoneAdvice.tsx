import type { ReactNode } from 'react';
import { canKeepAwake, freezesWhenHidden } from '../../store/device/platform';

/** For a GM whose table lives on a phone or tablet. */
export function PhoneAdvice(): ReactNode {
  if (!freezesWhenHidden(navigator)) return null;
  return (
    <p className="hint">
      Keep Saga Table in front: players are cut off while this device is locked or in another app.
      {!canKeepAwake(navigator) &&
        ' The app cannot keep this screen on, so turn off auto-lock in the device’s settings.'}
    </p>
  );
}
