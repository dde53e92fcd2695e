import type { ReactNode } from 'react';
import { Route, Router, Switch } from 'wouter';
import { useHashLocation } from 'wouter/use-hash-location';
import { useDevice, useNotices } from '../store/hooks';
import { onDemand, useLoaded } from './controls/on-demand';
import { Toasts } from './controls/Toasts';
import { CrashGuard } from './files/CrashGuard';
import { TroubleBar } from './files/TroubleBar';
import { Home } from './home/Home';
import { loadLater, loadLink } from './later';
import { GmTable } from './table/GmTable';

const HandedOver = onDemand(loadLater, (later) => later.HandedOver);
const Background = onDemand(loadLater, (later) => later.Background);
const Join = onDemand(loadLink, (link) => link.Join);

function Routes(): ReactNode {
  const handover = useDevice((device) => device.handover);
  // While a player has the device, no address leads anywhere else.
  if (handover) return <HandedOver handover={handover} />;
  return (
    <Switch>
      <Route path="/table/:id" nest>
        {({ id }) => <GmTable key={id} id={id} />}
      </Route>
      <Route path="/join/:room/:code" nest>
        {({ room, code }) => <Join key={room + code} room={room} code={code} />}
      </Route>
      <Route path="/try/:game">
        <div className="felt flex-1" />
      </Route>
      <Route>
        <Home />
      </Route>
    </Switch>
  );
}

export function App(): ReactNode {
  const trouble = useNotices((notices) => notices.trouble);
  const settled = useLoaded(loadLater);
  return (
    <Router hook={useHashLocation}>
      <div className="flex h-dvh flex-col print:block print:h-auto">
        {trouble && <TroubleBar text={trouble} />}
        <CrashGuard>
          <Routes />
          {settled && <Background />}
        </CrashGuard>
      </div>
      <Toasts layer={null} />
    </Router>
  );
}
