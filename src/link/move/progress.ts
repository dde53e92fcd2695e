import type { Ending } from './messages';

/** How a move stands, as one of its two devices sees it. */
export interface MoveProgress {
  /** At `handing` the receiver has the whole table, and is not yet known to run it. */
  step: 'meeting' | 'checking' | 'packing' | 'sending' | 'storing' | 'handing' | 'done' | 'ended';
  /** Of the step. */
  percent: number;
  words: string;
  connected: boolean;
  /** Why it has ended. While `meeting`, why the sender last turned a device away. */
  ending: Ending | null;
}

export const NO_PROGRESS: MoveProgress = { step: 'meeting', percent: 0, words: '', connected: false, ending: null };

export const percentOf = (part: number, whole: number = 1): number => Math.min(100, Math.floor((100 * part) / whole));

/** Reports a share of some work in steps of 5%, which keeps the messages about it within the relay's rate. */
export function inSteps(report: (percent: number) => void): (share: number) => void {
  let last = 0;
  return (share) => {
    if (percentOf(share) >= last + 5) report((last = percentOf(share)));
  };
}
