import { useEffect, useState } from 'react';
import { Drafts } from '../../store/play/drafts';
import { useMedia } from '../controls/media';
import { useStore } from '../controls/stores';

/** A phone, upright or on its side. */
const SMALL_SCREEN = '(max-width: 39.99em), (max-height: 33.99em)';
/** How long a small screen leaves a result open once it is told. */
const LINGER_MS = 3000;

/**
 * Whether a result has shrunk to one line, and the way to open it. `fresh` says that it has only just come in, and
 * `words` are the last that were said of it: new ones open it again.
 */
export function useShrinking(fresh: boolean, told: boolean, words: string): [shrunk: boolean, open: () => void] {
  const drafts = useStore(Drafts);
  const small = useMedia(SMALL_SCREEN);
  const [shrunkAt, setShrunkAt] = useState(small && !fresh ? words : null);
  const [asked, setAsked] = useState(false);
  useEffect(() => drafts.onTurn(() => setShrunkAt(words)), [drafts, words]);
  useEffect(() => {
    if (!small || !told || asked) return;
    // Words take longer to read than dice.
    const timer = setTimeout(setShrunkAt, words ? 2 * LINGER_MS : LINGER_MS, words);
    return () => clearTimeout(timer);
  }, [small, told, asked, words]);
  function open(): void {
    setAsked(true);
    setShrunkAt(null);
  }
  return [shrunkAt === words, open];
}
