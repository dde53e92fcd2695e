import { useEffect } from 'react';
import { Cues } from '../../store/device/cues';
import { useStore } from '../controls/stores';
import { onTap } from './on-tap';

/** iOS starts audio only inside a tap, and stops it for a call or a locked screen. A result comes after its tap. */
export function useSound(): void {
  const cues = useStore(Cues);
  useEffect(() => {
    cues.startAudio();
    return onTap(() => cues.startAudio());
  }, [cues]);
}
