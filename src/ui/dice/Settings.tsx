import type { ReactNode } from 'react';
import { TableSettings } from '../../store/table/settings';
import { Check } from '../controls/Check';
import { useStore } from '../controls/stores';
import { useDiceView } from './next-test';

export function Settings(): ReactNode {
  const settings = useStore(TableSettings);
  const { chainRaises } = useDiceView();
  return (
    <Check
      checked={chainRaises}
      hint="An extra die that shows its highest face adds another."
      onChange={(on) => settings.setChainRaises(on)}
    >
      Chained raises
    </Check>
  );
}
