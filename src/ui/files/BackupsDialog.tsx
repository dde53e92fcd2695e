import { Download, Share2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { AutomaticBackup } from '../../store/backup/automatic';
import { Backups } from '../../store/backup/backups';
import { Button } from '../controls/Button';
import { type Closable, Dialog } from '../controls/Dialog';
import { useStore } from '../controls/stores';
import { useView } from '../table/open-table';
import { BackupAge } from './BackupAge';
import { KeptFile } from './KeptFile';

export function BackupsDialog({ onClose }: Closable): ReactNode {
  const tableId = useView().id;
  const automatic = useStore(AutomaticBackup);
  const backups = useStore(Backups);
  return (
    <Dialog title="Backups" onClose={onClose}>
      <p>
        Your tables are kept only in this browser, which may clear them. This table:{' '}
        <b>
          <BackupAge tableId={tableId} />
        </b>
        .
      </p>
      <div className="flex flex-wrap gap-2 *:grow">
        <Button className="button primary" icon={Download} once onClick={() => backups.backUp(null)}>
          Back up everything
        </Button>
        <Button icon={Download} once onClick={() => backups.backUp(tableId)}>
          Back up this table
        </Button>
        {backups.canShare && (
          <Button icon={Share2} once onClick={() => backups.backUp(null, 'share')}>
            Share a backup
          </Button>
        )}
      </div>
      {automatic.possible && <KeptFile />}
    </Dialog>
  );
}
