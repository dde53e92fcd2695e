import type { ReactNode } from 'react';
import { RELAY_BLOCKED, Relays } from '../../store/library/relays';
import { Hosting } from '../../store/link/hosting';
import { RELAY_REFUSALS } from '../../store/link/joining';
import { Bar } from '../controls/Bar';
import { useSelect, useStore } from '../controls/stores';

/** Tells the GM why players cannot reach the table. */
export function RelayTrouble(): ReactNode {
  const relays = useStore(Relays);
  const trouble = useSelect(Hosting, (state) => state.trouble);
  if (!trouble) return null;
  const relay = relays.current();
  const unreached = `The relay${relay ? ` at ${relay}` : ''} is out of reach. This page keeps trying.`;
  const reason = relays.obstacle(relay) ? RELAY_BLOCKED : trouble === 'relay' ? unreached : RELAY_REFUSALS[trouble];
  return <Bar urgent text={`Players cannot reach this table. ${reason}`} />;
}
