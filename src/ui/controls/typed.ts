import { useRef, useState } from 'react';

/** Saves a value. Resolving to false means that it was refused. */
export type Save<T> = (value: T) => unknown;

export interface Typed {
  text: string;
  refused: boolean;
  /** Shows the text at once, and keeps showing it until `saving` is through and the field has been left. */
  show: (text: string, saving: unknown) => void;
  onFocus: () => void;
  onBlur: () => void;
}

/** The text of a field that saves as you type. While it has the focus, incoming state leaves it alone. */
export function useTyped(stored: string, keepRefused: boolean): Typed {
  const [typed, setTyped] = useState<string | null>(null);
  const [refused, setRefused] = useState(false);
  const focused = useRef(false);
  const latest = useRef<unknown>(true);

  async function settle(): Promise<void> {
    const saving = latest.current;
    const failed = (await saving) === false;
    if (saving !== latest.current) return;
    const holds = focused.current || (failed && keepRefused);
    setRefused(failed && holds);
    if (!holds) setTyped(null);
  }

  return {
    text: typed ?? stored,
    refused,
    show(text, saving) {
      setTyped(text);
      // Enter may follow at once, and its form must know.
      if (!(saving instanceof Promise)) setRefused(saving === false);
      latest.current = Promise.resolve(saving);
      void settle();
    },
    onFocus() {
      focused.current = true;
      setTyped(typed ?? stored);
    },
    onBlur() {
      focused.current = false;
      void settle();
    },
  };
}
