import type { ReactNode } from 'react';
import { Address } from '../store/device/address';
import { Device } from '../store/device/device';
import type { Stores } from '../store/stores';
import { Session } from '../store/table/session';
import { SAMPLES } from '../table/content/adventures/samples';
import { DownloadBar } from '../ui/controls/DownloadBar';
import { FaultBar } from '../ui/controls/FaultBar';
import { onDemand } from '../ui/controls/on-demand';
import { StoresContext, useSelect } from '../ui/controls/stores';
import { Toasts } from '../ui/controls/Toasts';
import { Home } from '../ui/home/Home';
import { CrashGuard } from '../ui/shell/CrashGuard';
import { AwaitedTable, GameProvider, TableScreen } from '../ui/shell/games';
import { GmTable } from '../ui/shell/GmTable';
import { Background } from './Background';

const HandedOver = onDemand(async () => (await import('../ui/shell/HandedOver')).HandedOver, { prefetch: true });
const Join = onDemand(async () => (await import('../ui/link/Join')).Join, {
  placeholder: <div className="felt flex-1" />,
});

const Arrival = onDemand(async () => (await import('../ui/move/Arrival')).Arrival, {
  placeholder: <div className="felt flex-1" />,
});

const JoinRequests = onDemand(async () => (await import('../ui/link/RequestList')).Requests);

/** A table stays shared while the GM looks at the list of tables, so requests to join show there too. */
function HomeScreen(): ReactNode {
  const openId = useSelect(Session, ({ open }) => open?.id ?? '');
  const sharing = useSelect(Device, ({ hosted }) => hosted.includes(openId));
  return (
    <>
      {sharing && <JoinRequests />}
      <Home />
    </>
  );
}

function Screen(): ReactNode {
  const route = useSelect(Address, (address) => address.route);
  const handover = useSelect(Device, (device) => device.handover);
  if (handover) return <HandedOver handover={handover} />;
  switch (route.screen) {
    case 'table':
      return <GmTable key={route.tableId} id={route.tableId} />;
    case 'join':
      return <Join key={route.base} invite={route.invite} Screen={TableScreen} GameProvider={GameProvider} />;
    case 'move':
      return <Arrival invite={route.link} />;
    case 'try':
      return <AwaitedTable game={SAMPLES[route.sample].game} />;
    case 'home':
      return <HomeScreen />;
  }
}

export function App({ stores }: { stores: Stores }): ReactNode {
  return (
    <StoresContext value={stores}>
      <div className="flex h-dvh flex-col print:block print:h-auto">
        <FaultBar />
        <DownloadBar />
        <CrashGuard>
          <Screen />
          <Background />
        </CrashGuard>
      </div>
      <Toasts layer={null} />
    </StoresContext>
  );
}
