import { Download, Menu, UserPlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { backUp } from '../../store/backups';
import { setDevice } from '../../store/device';
import { useDevice } from '../../store/hooks';
import { Button } from '../controls/Button';
import { onDemand } from '../controls/on-demand';
import { Opener } from '../controls/Opener';
import { loadLink } from '../later';
import { MenuDialog } from './MenuDialog';
import { useView } from './open-table';

const InviteDialog = onDemand(loadLink, (link) => link.InviteDialog);

export function HeaderTools(): ReactNode {
  const { gm } = useView();
  const handover = useDevice((device) => device.handover);
  return (
    <>
      {handover && (
        <Button className="button primary" onClick={() => setDevice({ handover: { ...handover, step: 'toGm' } })}>
          Hand back
        </Button>
      )}
      {gm && (
        <>
          <Opener className="button quiet" icon={UserPlus} opens={(onClose) => <InviteDialog onClose={onClose} />}>
            <span className="max-sm:sr-only">Invite players</span>
          </Opener>
          <Button className="button quiet" icon={Download} onClick={() => backUp(null)}>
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
