import { type ReactNode, useCallback } from 'react';
import type { Invite } from '../link/protocol/invite';
import { Address } from '../store/device/address';
import { Device, type Handover } from '../store/device/device';
import type { Stores } from '../store/stores';
import { deferred, useDeferred } from '../ui/controls/deferred';
import { DownloadBar } from '../ui/controls/DownloadBar';
import { FaultBar } from '../ui/controls/FaultBar';
import { StoresContext, useSelect } from '../ui/controls/stores';
import { TapShield } from '../ui/controls/TapShield';
import { Toasts } from '../ui/controls/Toasts';
import { CrashGuard } from '../ui/shell/CrashGuard';
import { GameProvider } from '../ui/shell/games';
import { GmTable } from '../ui/shell/GmTable';
import { TableScreen } from '../ui/shell/TableScreen';

const BACKGROUND = deferred(() => import('./Background'));
const COVER = deferred(() => import('../ui/shell/HandedOver'));
const HOME = deferred(() => import('../ui/home/Home'));
const JOIN = deferred(() => import('../ui/link/Join'));

interface Painted {
  painted?: Element | null;
}

function Cover({ handover }: { handover: Handover }): ReactNode {
  const cover = useDeferred(COVER);
  return cover && <cover.HandedOver handover={handover} />;
}

function Joined({ invite }: { invite: Invite }): ReactNode {
  const link = useDeferred(JOIN);
  return link && <link.Join invite={invite} Screen={TableScreen} GameProvider={GameProvider} />;
}

/** The welcome that came in the HTML stands in until the home screen's code arrives. */
function Start({ painted }: Painted): ReactNode {
  const home = useDeferred(HOME);
  const adopt = useCallback((holder: HTMLElement | null) => void (painted && holder?.append(painted)), [painted]);
  return home ? <home.Home /> : <div ref={adopt} />;
}

function Screen({ painted }: Painted): ReactNode {
  const route = useSelect(Address, (address) => address.route);
  const handover = useSelect(Device, (device) => device.handover);
  if (handover) return <Cover handover={handover} />;
  switch (route.screen) {
    case 'table':
      return <GmTable key={route.tableId} id={route.tableId} />;
    case 'join':
      return <Joined key={route.base} invite={route.invite} />;
    case 'try':
      return <div className="felt flex-1" />;
    case 'home':
      return <Start painted={painted} />;
  }
}

function Screens({ painted }: Painted): ReactNode {
  const background = useDeferred(BACKGROUND);
  return (
    <>
      <Screen painted={painted} />
      {background && <background.Background />}
    </>
  );
}

export function App({ stores, painted }: Painted & { stores: Stores }): ReactNode {
  return (
    <StoresContext value={stores}>
      <div className="flex h-dvh flex-col print:block print:h-auto">
        <FaultBar />
        <DownloadBar />
        <CrashGuard>
          <Screens painted={painted} />
        </CrashGuard>
      </div>
      <Toasts layer={null} />
      <TapShield layer={null} />
    </StoresContext>
  );
}
