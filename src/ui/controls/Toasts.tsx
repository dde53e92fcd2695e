import { X } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { Address } from '../../store/device/address';
import { Notices } from '../../store/device/notices';
import { OpenTable } from '../../store/table/open-table';
import { Button } from './Button';
import { Layers } from './layers';
import { useSelect, useStore } from './stores';
import { WorkProgress } from './WorkProgress';

const SHOWN_MS = 8000;

export function Toasts({ layer }: { layer: string | null }): ReactNode {
  const notices = useStore(Notices);
  const onTop = useSelect(Layers, ({ open }) => (open.at(-1) ?? null) === layer);
  const fighting = useSelect(OpenTable, ({ view }) => Boolean(view?.fight));
  const editing = useSelect(Address, ({ route }) => 'tab' in route && route.tab === 'edit');
  const toast = useSelect(Notices, (state) => (onTop ? state.toast : null));
  useEffect(() => {
    if (!toast || toast.refusal) return;
    const timer = setTimeout(() => notices.dismissToast(), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [toast, notices]);

  const undo = (): void => {
    notices.dismissToast();
    toast?.undo?.();
  };
  // It lies under the header, unless it would then hide a fight's board, the editor's Done or a tall dialog's Close.
  const high = fighting || editing || layer !== null;
  return (
    <div
      aria-live="polite"
      className={`pointer-events-none fixed inset-x-2 top-[env(safe-area-inset-top)] z-50 flex flex-col items-center gap-2 print:hidden ${high ? '' : 'mt-14'}`}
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
