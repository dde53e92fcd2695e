import type { ReactNode } from 'react';
import { Address } from '../../store/device/address';
import { useSelect, useStore } from '../controls/stores';
import { ImportDialog } from '../files/ImportDialog';
import { RulesDialog } from '../help/RulesDialog';
import { NewTableDialog } from './NewTableDialog';

export function HomeDialogs(): ReactNode {
  const address = useStore(Address);
  const { path, route } = useSelect(Address, (state) => state);
  const onClose = (): void => address.go('/', true);
  switch (route.screen === 'home' && route.dialog) {
    case 'new':
      return <NewTableDialog onClose={onClose} />;
    case 'import':
      return <ImportDialog onClose={onClose} />;
    case 'rules':
      return <RulesDialog onClose={onClose} />;
    case 'character':
      return <ImportDialog key={path} source={`#${path}`} onClose={onClose} />;
    default:
      return null;
  }
}
