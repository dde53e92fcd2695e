import { type ReactNode, useEffect } from 'react';
import { Address } from '../../store/device/address';
import { deferred, useDeferred } from '../controls/deferred';
import { useStore } from '../controls/stores';
import { Welcome } from './Welcome';

export const LIBRARY = deferred(() => import('./TableList'));

export function Home(): ReactNode {
  const address = useStore(Address);
  const library = useDeferred(LIBRARY);
  useEffect(() => void (document.title = 'Saga Table'), []);
  return (
    <Welcome onRoute={(path) => address.go(path)} footer={library && <library.InstallOffer />}>
      {library ? <library.Tables /> : <TablesToCome />}
    </Welcome>
  );
}
