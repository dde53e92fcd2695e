import type { ReactNode } from 'react';
import { send } from '../../store/table';
import { Check } from '../controls/Check';
import { useDiceView } from './planned';

export function Settings(): ReactNode {
  const { chainRaises } = useDiceView();
  return (
    <Check
      checked={chainRaises}
      hint="An extra die that shows its highest face adds another."
      onChange={(on) => send({ type: 'setChainRaises', chainRaises: on })}
    >
      Chained raises
    </Check>
  );
}
