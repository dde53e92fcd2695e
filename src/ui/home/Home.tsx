import { type ReactNode, useEffect, useState } from 'react';
import { useLocation } from 'wouter';
import { useDevice } from '../../store/hooks';
import { onDemand, useLoaded } from '../controls/on-demand';
import { loadLater } from '../later';
import { goTo } from '../routes';
import { Welcome } from './Welcome';

const Shelf = onDemand(loadLater, (later) => later.Shelf);
const HomeDialogs = onDemand(loadLater, (later) => later.HomeDialogs);
const IosNote = onDemand(loadLater, (later) => later.IosNote);
const InstallOffer = onDemand(loadLater, (later) => later.InstallOffer);

/** On a first visit, the line is left free this long for a game that is tried at once. */
const FIRST_VISIT_WAIT_MS = 800;

export function Home(): ReactNode {
  const [path] = useLocation();
  const returning = useDevice((device) => device.lastPath !== null);
  const [waited, setWaited] = useState(false);
  useEffect(() => {
    document.title = 'Saga Table';
    const timer = setTimeout(() => setWaited(true), FIRST_VISIT_WAIT_MS);
    return () => clearTimeout(timer);
  }, []);
  const whole = useLoaded(loadLater) !== undefined || returning || waited || path !== '/';
  return (
    <>
      <Welcome onRoute={goTo} footer={whole && <InstallOffer />}>
        {whole && <IosNote />}
        {whole && <Shelf />}
      </Welcome>
      {whole && <HomeDialogs />}
    </>
  );
}
