import { useEffect, useEffectEvent, useState } from 'react';

export const FIRST_BEAT = 0.22;
const LATER_BEAT = 0.46;
/** However many rerolls, raises or flips there are, they share this many seconds. */
const ALL_LATER_BEATS = 1.38;

export function paceOf(beats: number): number {
  return Math.min(LATER_BEAT, ALL_LATER_BEATS / Math.max(1, beats - 1));
}

/** Counts from 0 up to `beats`, which is the end. Each beat is timed from the start, so a slow frame delays no later one. */
export function useBeat(beats: number, live: boolean, onBeat: () => void): number {
  const [beat, setBeat] = useState(0);
  const sound = useEffectEvent(onBeat);
  useEffect(() => {
    if (!live) return;
    const end = (ending: number): void => {
      setBeat(ending + 1);
      if (ending + 1 < beats) sound();
    };
    const timers = Array.from({ length: beats }, (_, each) =>
      setTimeout(end, 1000 * (FIRST_BEAT + each * paceOf(beats)), each),
    );
    return () => timers.forEach(clearTimeout);
  }, [beats, live]);
  return live ? beat : beats;
}
