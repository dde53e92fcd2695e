import { type ReactNode, useEffect, useState } from 'react';
import { Device, type Handover } from '../../store/device/device';
import { Notices } from '../../store/device/notices';
import { HandOver } from '../../store/play/hand-over';
import { OpenTable } from '../../store/table/open-table';
import { Session } from '../../store/table/session';
import { Button } from '../controls/Button';
import { Notice } from '../controls/Notice';
import { useSelect, useStore } from '../controls/stores';
import { PinChoice } from '../menu/PinChoice';
import { PinDialog } from './PinDialog';
import { TableScreen } from './games';

/** A cover screen, one player's seat alone, and the cover again. */
export function HandedOver({ handover }: { handover: Handover }): ReactNode {
  const handOver = useStore(HandOver);
  const notices = useStore(Notices);
  const { name, step } = handover;
  const missing = useSelect(Session, ({ missingId }) => missingId !== null);
  const pin = useSelect(Device, (device) => device.pin);
  const [asking, setAsking] = useState(false);
  const view = useSelect(OpenTable, (table) => table.view);
  useEffect(() => notices.dismissToast(), [step, notices]);
  if (step === 'playing' && !missing) {
    if (view?.seat.role !== 'player') return <div className="felt flex-1" />;
    return <TableScreen view={view} />;
  }
  const toPlayer = step === 'toPlayer';
  if (toPlayer && pin === null)
    return (
      <Notice title="Before you hand over">
        <PinChoice />
      </Notice>
    );
  return (
    <Notice title={toPlayer ? `Pass this to ${name}` : 'Pass this back to the GM'}>
      <p className="text-soft">Nothing secret is on the screen.</p>
      <div className="grid gap-3">
        <Button
          className={toPlayer ? 'button primary main' : 'button quiet order-last'}
          once
          onClick={() => handOver.stepTo('playing')}
        >
          <span className="truncate">I am {name}</span>
        </Button>
        <Button
          className={toPlayer ? 'button quiet' : 'button primary main'}
          once
          onClick={() => (pin ? setAsking(true) : handOver.end(handover))}
        >
          I am the GM
        </Button>
      </div>
      {asking && <PinDialog handover={handover} onClose={() => setAsking(false)} />}
    </Notice>
  );
}
