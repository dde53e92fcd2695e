import { X } from 'lucide-react';
import { type ReactNode, useId, useLayoutEffect, useRef } from 'react';
import { createPortal } from 'react-dom';
import { Button } from './Button';
import { FaultBar } from './FaultBar';
import { Toasts } from './Toasts';
import { Layers } from './layers';
import { useSelect, useStore } from './stores';

export interface Closable {
  onClose: () => void;
}

export function Dialog({
  title,
  wide,
  onClose,
  children,
}: Closable & { title: string; wide?: boolean; children: ReactNode }): ReactNode {
  const layers = useStore(Layers);
  const dialog = useRef<HTMLDialogElement>(null);
  const pressed = useRef<EventTarget>(null);
  const id = useId();
  // It gives way to a dialog that it opens, and stays mounted so that what was typed in it is kept.
  const covered = useSelect(Layers, ({ open }) => open.slice(0, -1).includes(id));

  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    element?.querySelector<HTMLElement>('[data-autofocus]')?.focus();
    const removeLayer = layers.add(id);
    return () => {
      // Closing before removal is what gives the focus back to the opener.
      element?.close();
      removeLayer();
    };
  }, [id, layers]);

  return createPortal(
    // eslint-disable-next-line jsx-a11y-x/click-events-have-key-events, jsx-a11y-x/no-noninteractive-element-interactions -- Escape is the backdrop's key.
    <dialog
      ref={dialog}
      aria-labelledby={id}
      // Safari has no `closedby`. A drag that only ends on the backdrop, as in selecting text, closes nothing.
      onPointerDown={({ target }) => (pressed.current = target)}
      onClick={({ target, currentTarget }) =>
        target === currentTarget && target === pressed.current && currentTarget.close()
      }
      onClose={(event) => event.target === dialog.current && onClose()}
      className={`paper mx-auto mt-auto max-h-[92dvh] w-full flex-col overflow-hidden rounded-t-2xl border shadow-2xl backdrop:bg-black/60 open:flex sm:my-auto sm:rounded-2xl print:hidden! ${wide ? 'max-w-3xl' : 'max-w-lg'} ${covered ? 'opacity-0 backdrop:opacity-0' : ''}`}
    >
      <FaultBar />
      <div data-uncovered className="flex items-center gap-2 border-b py-2 pr-2 pl-5">
        <h2 id={id} className="title line-clamp-2 flex-1 text-xl">
          {title}
        </h2>
        <Button className="button quiet" icon={X} label="Close" onClick={onClose} />
      </div>
      <div className="relative space-y-5 overflow-y-auto p-5 pb-[max(1.25rem,env(safe-area-inset-bottom))]">
        {children}
      </div>
      <Toasts layer={id} />
    </dialog>,
    document.body,
  );
}
