import { type ReactNode, useEffect } from 'react';
import { Address } from '../../store/device/address';
import { useStore } from '../controls/stores';
import { InstallOffer } from '../help/InstallOffer';
import { Tables } from './TableList';
import { Welcome } from './Welcome';

export function Home(): ReactNode {
  const address = useStore(Address);

  useEffect(() => void (document.title = 'Saga Table'), []);
  return (
    <Welcome onRoute={(path) => address.go(path)} footer={<InstallOffer />}>
      <Tables />
    </Welcome>
  );
}
