import { LibraryBig } from 'lucide-react';
import type { ReactNode } from 'react';
import { useDevice } from '../../store/hooks';
import { nameOf } from '../../table/fields';
import { useLoaded } from '../controls/on-demand';
import { loadLater } from '../later';
import { useView } from './open-table';

export function Header(): ReactNode {
  const view = useView();
  const handedOver = useDevice((device) => device.handover !== null);
  const later = useLoaded(loadLater);
  return (
    <header className="felt safe-x shrink-0 border-b border-brass/40 pt-[env(safe-area-inset-top)] print:hidden">
      <div className="flex min-h-13 flex-wrap items-center justify-end gap-x-1 px-1.5">
        {!handedOver && (
          <a href="#/" className="button quiet" aria-label="Your tables" title="Your tables">
            <LibraryBig aria-hidden />
          </a>
        )}
        <div className="flex w-16 flex-1 flex-col gap-x-4 px-1 sm:flex-row sm:items-center">
          <h1 className="title truncate text-lg">{nameOf(view)}</h1>
          {later && <later.OfflineMark />}
        </div>
        {later && <later.HeaderTools />}
      </div>
    </header>
  );
}
