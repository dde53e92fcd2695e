import { X } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { Address } from '../../store/device/address';
import { Notices } from '../../store/device/notices';
import { OpenTable } from '../../store/table/open-table';
import { Button } from './Button';
import { WorkProgress } from './WorkProgress';
import { Layers } from './layers';
import { useSelect, useStore } from './stores';

const SHOWN_MS = 8000;
/** The header's usual height, and the room left around a notice, in pixels. */
const HEADER = 53;
const GAP = 4;

/** The highest place at which a notice hides nothing that is marked `data-uncovered`, such as the header. */
function clearTop(notice: HTMLElement): number {
  const { left, right, height } = (notice.firstElementChild ?? notice).getBoundingClientRect();
  const boxes = Array.from(notice.ownerDocument.querySelectorAll('[data-uncovered]'))
    .filter((each) => each.matches('header') || each.closest('dialog') === notice.closest('dialog'))
    .map((each) => each.getBoundingClientRect())
    .filter((box) => box.left < right && box.right > left)
    .sort((a, b) => a.top - b.top);
  const clear = boxes.reduce((top, box) => (box.top < top + GAP + height ? Math.max(top, box.bottom) : top), HEADER);
  // With large text there may be no such place on the screen.
  return GAP + (clear + GAP + height > innerHeight ? HEADER : clear);
}

export function Toasts({ layer }: { layer: string | null }): ReactNode {
  const notices = useStore(Notices);
  const onTop = useSelect(Layers, ({ open }) => (open.at(-1) ?? null) === layer);
  const fighting = useSelect(OpenTable, ({ view }) => Boolean(view?.fight));
  const path = useSelect(Address, (address) => address.path);
  const column = useRef<HTMLDivElement>(null);
  const toast = useSelect(Notices, (state) => (onTop ? state.toast : null));
  useEffect(() => {
    const element = column.current;
    if (!element) return;
    // The observer reports at the start, when a notice comes or goes, and when the dialog around it changes size.
    const observer = new ResizeObserver(() => {
      // An empty column needs no place, and measuring would slow the opening of every dialog.
      if (element.firstElementChild) element.style.top = `${clearTop(element)}px`;
    });
    for (const each of [element, element.closest('dialog')]) if (each) observer.observe(each);
    return () => observer.disconnect();
  }, [toast, fighting, path]);
  useEffect(() => {
    if (!toast || toast.refusal) return;
    const timer = setTimeout(() => notices.dismissToast(), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [toast, notices]);

  const undo = (): void => {
    notices.dismissToast();
    toast?.undo?.();
  };
  return (
    <div
      ref={column}
      aria-live="polite"
      className="pointer-events-none fixed inset-x-2 top-14 z-50 flex flex-col items-center gap-2 print:hidden"
    >
      {toast && (
        <div
          role={toast.refusal ? 'alert' : undefined}
          className={`paper pointer-events-auto flex max-w-xl items-center justify-end gap-1 cramped:flex-wrap rounded-xl border-2 py-1 pr-1 pl-4 shadow-2xl ${toast.refusal ? 'border-bad' : 'border-brass'}`}
        >
          <p className="py-1 pr-2 text-sm cramped:basis-full">{toast.text}</p>
          {toast.undo && (
            <Button className="button primary shrink-0" once onClick={undo}>
              Undo
            </Button>
          )}
          <Button className="button quiet" icon={X} label="Dismiss" onClick={() => notices.dismissToast()} />
        </div>
      )}
      {onTop && <WorkProgress />}
    </div>
  );
}
