import { type ReactNode, useEffect } from 'react';
import { Device } from '../../store/device/device';
import { Forecasts } from '../../store/play/forecasts';
import { LargePools } from '../../store/play/large-pools';
import { Session } from '../../store/table/session';
import type { View } from '../../table/view';
import { onDemand, prefetchParts } from '../controls/on-demand';
import { useSelect, useStore } from '../controls/stores';
import { FightWatch } from '../fight/FightWatch';
import { CallWatch } from '../gm/CallWatch';
import { Shortcuts } from '../help/Shortcuts';
import { useView } from '../table/open-table';
import { useSound } from '../table/sound';
import { useWakeLock } from '../table/wake-lock';
import { CallBar } from './CallBar';

const HandoutWatch = onDemand(async () => (await import('../pages/Handout')).HandoutWatch, { prefetch: true });
const JoinRequests = onDemand(async () => (await import('../link/RequestList')).Requests);

/** Once the table has been painted, fetches what play may need, so that it can go on if the server goes away. */
function usePrefetch({ game, gm }: View): void {
  const forecasts = useStore(Forecasts);
  const largePools = useStore(LargePools);
  const isGm = gm !== null;
  useEffect(() => {
    const timer = setTimeout(() => {
      if (game === 'dice') largePools.start();
      void prefetchParts().then(() => isGm && forecasts.start());
    });
    return () => clearTimeout(timer);
  }, [game, isGm, forecasts, largePools]);
}

/** What goes on around an open table, whichever tab is showing. */
export function TableWatch(): ReactNode {
  const view = useView();
  const { id, gm, fight } = view;
  const hosted = useSelect(Device, (device) => device.hosted.includes(id));
  useWakeLock();
  useSound();
  usePrefetch(view);
  const local = useSelect(Session, ({ open }) => open?.table);
  useEffect(() => void local?.copy.fill(), [local]);
  return (
    <>
      {gm && hosted && <JoinRequests />}
      {!gm && <CallBar />}
      {gm && !fight && <CallWatch />}
      {fight && <FightWatch fight={fight} />}
      {!gm && <HandoutWatch view={view} />}
      <Shortcuts />
    </>
  );
}
