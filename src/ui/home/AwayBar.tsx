import type { ReactNode } from 'react';
import { Address } from '../../store/device/address';
import { Device } from '../../store/device/device';
import { Session } from '../../store/table/session';
import { onDemand } from '../controls/on-demand';
import { useSelect } from '../controls/stores';

const CustodyBar = onDemand(async () => (await import('../move/CustodyBar')).CustodyBar);

/** Shown to the GM while the open table does not simply run on this device. */
export function AwayBar(): ReactNode {
  const tableId = useSelect(Session, ({ open }) => open?.id);
  const custody = useSelect(Session, (session) => session.custody);
  const shown = useSelect(Address, ({ route }) => route.screen === 'table');
  const handedOver = useSelect(Device, ({ handover }) => handover !== null);
  if (!shown || handedOver || !tableId || !custody || (custody.state === 'here' && !custody.rivalId)) return null;
  return <CustodyBar tableId={tableId} custody={custody} />;
}
