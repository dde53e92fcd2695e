import type { ReactNode } from 'react';
import { Address } from '../../store/device/address';
import { onDemand } from '../controls/on-demand';
import { useSelect, useStore } from '../controls/stores';
import { NewTableDialog } from './NewTableDialog';

const ImportDialog = onDemand(async () => (await import('../files/ImportDialog')).ImportDialog);
const RulesDialog = onDemand(async () => (await import('../help/RulesDialog')).RulesDialog);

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
