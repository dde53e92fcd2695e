import { type ReactNode, useEffect } from 'react';
import { Device } from '../../store/device/device';
import { Forecasts } from '../../store/play/forecasts';
import { Session } from '../../store/table/session';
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

/** What goes on around an open table, whichever tab is showing. */
export function TableWatch(): ReactNode {
  const view = useView();
  const { id, gm, fight } = view;
  const hosted = useSelect(Device, (device) => device.hosted.includes(id));
  useWakeLock();
  useSound();
  const forecasts = useStore(Forecasts);
  const isGm = gm !== null;
  useEffect(() => void prefetchParts().then(() => isGm && forecasts.start()), [isGm, forecasts]);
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
