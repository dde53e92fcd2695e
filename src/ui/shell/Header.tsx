import { LibraryBig, Menu, UserPlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { Device } from '../../store/device/device';
import { Offline } from '../../store/device/offline';
import { HandOver } from '../../store/play/hand-over';
import { nameOf } from '../../table/model/names';
import { Button } from '../controls/Button';
import { Opener } from '../controls/Opener';
import { onDemand } from '../controls/on-demand';
import { useSelect, useStore } from '../controls/stores';
import { OfflineMark } from '../help/OfflineMark';
import { HandoutsButton } from '../pages/HandoutsButton';
import { useView } from '../table/open-table';
import { Invite } from './Invite';
import { useWelcoming } from './welcoming';

const HostLinkState = onDemand(async () => (await import('../link/LinkState')).HostLinkState);
const GuestLinkState = onDemand(async () => (await import('../link/LinkState')).GuestLinkState);
const MenuDialog = onDemand(async () => (await import('../menu/MenuDialog')).MenuDialog, { prefetch: true });

export function Header(): ReactNode {
  const view = useView();
  const welcoming = useWelcoming();
  const handOver = useStore(HandOver);
  const hosted = useSelect(Device, (device) => device.hosted.includes(view.id));
  const justReady = useSelect(Offline, (offline) => offline.justReady);
  const handover = useSelect(Device, (device) => device.handover);
  return (
    <header
      data-uncovered
      className="felt safe-x shrink-0 border-b border-brass/40 pt-[env(safe-area-inset-top)] print:hidden"
    >
      <div className="flex min-h-[52px] flex-wrap items-center justify-end gap-x-[4px] px-[6px]">
        {!handover && (
          <a href="#/" className="button quiet" aria-label="Your tables" title="Your tables">
            <LibraryBig aria-hidden />
          </a>
        )}
        <div className="flex w-16 flex-1 flex-col gap-x-4 px-[4px] sm:flex-row sm:items-center sm:justify-between sm:pr-3">
          <h1 className="title line-clamp-2 text-[min(1.125rem,max(4.6vw,0.6rem))]">{nameOf(view)}</h1>
          {justReady ? <OfflineMark /> : view.gm ? hosted && <HostLinkState /> : !handover && <GuestLinkState />}
        </div>
        {handover && (
          <Button className="button primary" onClick={() => handOver.stepTo('toGm')}>
            Hand back
          </Button>
        )}
        <HandoutsButton />
        {view.gm && !welcoming && (
          <Opener className="button quiet" icon={UserPlus} opens={(onClose) => <Invite onClose={onClose} />}>
            <span className="max-sm:sr-only">Invite players</span>
          </Opener>
        )}
        <Opener
          className="button quiet"
          icon={Menu}
          label="Menu"
          opens={(onClose) => <MenuDialog onClose={onClose} />}
        />
      </div>
    </header>
  );
}
