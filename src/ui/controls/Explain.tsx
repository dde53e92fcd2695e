import { CircleHelp } from 'lucide-react';
import { type ReactNode, useId, useLayoutEffect, useRef, useState } from 'react';
import { clamp } from '../../table/model/limits';
import { Button } from './Button';
import { EXPLANATIONS, type Term } from './explanations';

/** The room left at the screen's edges, in pixels. */
const MARGIN = 8;

/** Above its button where there is room, so that the finger does not cover it. */
function place(note: HTMLElement, button: Element): void {
  const { top, bottom, left, width } = button.getBoundingClientRect();
  const { offsetWidth, offsetHeight } = note;
  const wanted = top - offsetHeight >= MARGIN ? top - offsetHeight : bottom;
  note.style.top = `${clamp(wanted, MARGIN, innerHeight - offsetHeight - MARGIN)}px`;
  note.style.left = `${clamp(left + (width - offsetWidth) / 2, MARGIN, innerWidth - offsetWidth - MARGIN)}px`;
}

/** It follows its button, for a screen reader. It takes no focus, and goes at Escape or at a tap or a Tab elsewhere. */
function Note({ id, term, onOpen }: { id: string; term: Term; onOpen: (open: boolean) => void }): ReactNode {
  const own = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    const note = own.current;
    const button = note?.previousElementSibling;
    if (!note || !button) return;
    // As a popover it is cut off by no box that scrolls. Safari 16 has none, and draws it as a fixed box.
    if (Object.hasOwn(HTMLElement.prototype, 'showPopover')) note.showPopover();
    const follow = (): void => place(note, button);
    function leave(event: Event): void {
      if (!event.composedPath().some((each) => each === button || each === note)) onOpen(false);
    }
    function escape(event: KeyboardEvent): void {
      if (event.key !== 'Escape') return;
      // A dialog around it stays open.
      event.preventDefault();
      onOpen(false);
    }
    follow();
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    addEventListener('scroll', follow, options);
    addEventListener('resize', follow, options);
    addEventListener('pointerdown', leave, options);
    addEventListener('focusin', leave, options);
    addEventListener('keydown', escape, options);
    return () => listening.abort();
  }, [onOpen]);
  return (
    <span
      ref={own}
      id={id}
      role="note"
      popover="manual"
      className="paper fixed inset-auto z-50 w-72 max-w-[calc(100vw-16px)] rounded-xl border-2 border-brass px-3 py-2 text-left font-sans text-sm font-normal whitespace-normal shadow-2xl print:hidden"
    >
      <b className="title block text-base">{term}</b> {EXPLANATIONS[term]}
    </span>
  );
}

interface Props {
  term: Term;
  /** The button's words, if they are more than the term. */
  says?: string;
  className?: string;
  /** What it shows in place of its words. */
  children?: ReactNode;
}

/** A word of the game, which says what it means when it is tapped. */
export function Explain({ term, says = term, className = 'hint', children = says }: Props): ReactNode {
  const [open, setOpen] = useState(false);
  const id = useId();
  return (
    <>
      <Button
        className={`inline-flex min-h-[44px] max-w-full min-w-[44px] items-center justify-center gap-1 rounded-lg text-left -outline-offset-2 hover:text-ink print:min-h-0 ${className}`}
        label={`Explain ${says}`}
        aria-expanded={open}
        aria-describedby={open ? id : undefined}
        onClick={() => setOpen(!open)}
      >
        {children}
        <CircleHelp aria-hidden className="size-[1.1em] text-accent print:hidden" />
      </Button>
      {open && <Note id={id} term={term} onOpen={setOpen} />}
    </>
  );
}
