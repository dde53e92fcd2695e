import { Download, Menu, UserPlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { Backups } from '../../store/backup/backups';
import { Device } from '../../store/device/device';
import { HandOver } from '../../store/play/hand-over';
import { Button } from '../controls/Button';
import { Opener } from '../controls/Opener';
import { useSelect, useStore } from '../controls/stores';
import { MenuDialog } from '../menu/MenuDialog';
import { HandoutsButton } from '../pages/HandoutsButton';
import { useView } from '../table/open-table';
import { Inviting } from './Inviting';

export function HeaderTools(): ReactNode {
  const handOver = useStore(HandOver);
  const backups = useStore(Backups);
  const { gm, pages } = useView();
  const handover = useSelect(Device, (device) => device.handover);
  return (
    <>
      {handover && (
        <Button className="button primary" onClick={() => handOver.stepTo('toGm')}>
          Hand back
        </Button>
      )}
      {!gm && <HandoutsButton pages={pages} />}
      {gm && (
        <>
          <Opener className="button quiet" icon={UserPlus} opens={(onClose) => <Inviting onClose={onClose} />}>
            <span className="max-sm:sr-only">Invite players</span>
          </Opener>
          <Button className="button quiet" icon={Download} onClick={() => backups.backUp(null)}>
            <span className="max-sm:sr-only">Back up</span>
          </Button>
        </>
      )}
      <Opener
        className="button quiet"
        icon={Menu}
        label="Menu"
        deferred
        opens={(onClose) => <MenuDialog onClose={onClose} />}
      />
    </>
  );
}
