import { type ComponentProps, use, useEffect, useEffectEvent, useRef, useState } from 'react';
import { isEnter } from './enter';
import { provided, StoresContext } from './stores';

interface Entered {
  text: string;
  /** Enters what has been typed, if anything has. */
  finish: () => void;
  input: ComponentProps<'input'>;
}

/** A field whose text counts only once it is entered: by Enter, or by leaving the field, its screen or the page. */
export function useEntered(stored: string, enter: (typed: string) => void): Entered {
  const { page } = provided(use(StoresContext)).surroundings;
  const [typed, setTyped] = useState<string | null>(null);
  const input = useRef<HTMLInputElement>(null);
  // One departure can be several events with no drawing between them, and "-4" must count once.
  const waiting = useRef<string | null>(null);

  function finish(): void {
    const text = waiting.current;
    waiting.current = null;
    setTyped(null);
    if (text !== null) enter(text);
  }

  const onLeave = useEffectEvent((event?: Event) => {
    // A page that unloads may go before the write is done, so the browser asks first.
    if (event?.type === 'beforeunload' && waiting.current !== null) event.preventDefault();
    finish();
  });
  useEffect(() => {
    const leaving = new AbortController();
    // Capturing puts this before the app's own listener, which closes the table when the address changes.
    for (const type of ['visibilitychange', 'hashchange', 'beforeunload'])
      page.addEventListener(type, (event) => onLeave(event), { capture: true, signal: leaving.signal });
    return () => {
      leaving.abort();
      onLeave();
    };
  }, [page]);

  // Enter leaves the new value selected, so that the next number replaces it and is not typed onto it.
  useEffect(() => {
    if (typed === null && input.current?.matches(':focus')) input.current.select();
  }, [typed, stored]);

  const text = typed ?? stored;
  return {
    text,
    finish,
    input: {
      ref: input,
      enterKeyHint: 'done',
      value: text,
      onChange: ({ target }) => setTyped((waiting.current = target.value)),
      onFocus: ({ target }) => target.select(),
      onBlur: finish,
      onKeyDown: (event) => (isEnter(event) || event.key === 'Escape') && finish(),
    },
  };
}
