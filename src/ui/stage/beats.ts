import { useEffect, useEffectEvent, useState } from 'react';

/** The seconds that a die or a card takes to land. */
export const FLIGHT = 0.2;
/** Each beat begins this long after the last, whose pieces are by then nearly at rest. */
const STAGGER = 0.1;
/** However many rerolls, raises or flips there are, the last begins within this many seconds. */
const LAST_START = 0.5;

/** When each beat begins, in seconds. */
export function startsOf(beats: number): number[] {
  const stagger = Math.min(STAGGER, LAST_START / Math.max(1, beats - 1));
  return Array.from({ length: beats }, (_, beat) => beat * stagger);
}

/** Follows a story to its end, when all its beats have landed. Each is timed from the start, so a slow frame delays no later one. */
export function useBeats(beats: number, live: boolean, onBeat: () => void): { beat: number; landed: number } {
  const [beat, setBeat] = useState(0);
  const [landed, setLanded] = useState(0);
  const begin = useEffectEvent((each: number) => {
    setBeat(each);
    if (each > 0) onBeat();
  });
  useEffect(() => {
    if (!live) return;
    const timers = startsOf(beats).flatMap((start, each) => [
      setTimeout(() => begin(each), 1000 * start),
      setTimeout(setLanded, 1000 * (start + FLIGHT), each + 1),
    ]);
    return () => timers.forEach(clearTimeout);
  }, [beats, live]);
  return live ? { beat, landed } : { beat: beats, landed: beats };
}
