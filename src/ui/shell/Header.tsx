import { LibraryBig } from 'lucide-react';
import type { ReactNode } from 'react';
import { Device } from '../../store/device/device';
import { nameOf } from '../../table/model/names';
import { useSelect } from '../controls/stores';
import { OfflineMark } from '../help/OfflineMark';
import { useView } from '../table/open-table';
import { usePanels } from './use-panels';

export function Header(): ReactNode {
  const view = useView();
  const handedOver = useSelect(Device, (device) => device.handover !== null);
  const panels = usePanels();
  return (
    <header className="felt safe-x shrink-0 border-b border-brass/40 pt-[env(safe-area-inset-top)] print:hidden">
      <div className="flex min-h-[52px] flex-wrap items-center justify-end gap-x-[4px] px-[6px]">
        {!handedOver && (
          <a href="#/" className="button quiet" aria-label="Your tables" title="Your tables">
            <LibraryBig aria-hidden />
          </a>
        )}
        <div className="flex w-16 flex-1 flex-col gap-x-4 px-[4px] sm:flex-row sm:items-center">
          <h1 className="title line-clamp-2 text-[min(1.125rem,max(4.6vw,0.6rem))]">{nameOf(view)}</h1>
          <OfflineMark />
        </div>
        {panels && <panels.HeaderTools />}
      </div>
    </header>
  );
}
