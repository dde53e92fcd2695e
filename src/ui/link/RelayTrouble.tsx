import type { ReactNode } from 'react';
import { Device } from '../../store/device/device';
import { RELAY_BLOCKED, Relays } from '../../store/library/relays';
import { RELAY_REFUSALS } from '../../store/link/joining';
import { Transports } from '../../store/link/transports';
import { OpenTable } from '../../store/table/open-table';
import { Bar } from '../controls/Bar';
import { useSelect, useStore } from '../controls/stores';

/** Tells the GM why players cannot reach the table. */
export function RelayTrouble({ asked }: { asked?: boolean }): ReactNode {
  const relays = useStore(Relays);
  const { answered, trouble } = useSelect(Transports, (state) => state);
  const id = useSelect(OpenTable, ({ view }) => view?.id ?? '');
  const direct = useSelect(Device, (device) => device.direct.includes(id));
  // A table that only links directly needs no warning about the relay.
  if (!trouble || (direct && !answered && !asked)) return null;
  const relay = relays.current();
  const unreached = `The relay${relay ? ` at ${relay}` : ''} is out of reach. This page keeps trying.`;
  const reason = relays.obstacle(relay) ? RELAY_BLOCKED : trouble === 'relay' ? unreached : RELAY_REFUSALS[trouble];
  return <Bar urgent text={`${direct ? 'Only direct links' : 'Players cannot'} reach this table. ${reason}`} />;
}
