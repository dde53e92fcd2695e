import { Download, Share2 } from 'lucide-react';
import type { ReactNode } from 'react';
import {
  canKeepFile,
  chooseBackupFile,
  forgetBackupFile,
  resumeBackupFile,
  useBackupFile,
} from '../../store/backup-file';
import { backUp } from '../../store/backups';
import { canShare } from '../../store/save-file';
import { Button } from '../controls/Button';
import { type Closable, Dialog } from '../controls/Dialog';
import { Section } from '../controls/Section';
import { BackupAge } from './BackupAge';

const BUTTONS = 'flex flex-wrap gap-2 *:grow';

function KeptFile(): ReactNode {
  const { handle, paused } = useBackupFile();
  return (
    <Section title="Automatic">
      <p className="hint">
        {handle
          ? `${handle.name} ${paused ? 'is waiting for your leave to be refreshed.' : 'is refreshed whenever play pauses.'}`
          : 'Choose a file once, and it is refreshed whenever play pauses.'}
      </p>
      <div className={BUTTONS}>
        {handle && paused && <Button onClick={resumeBackupFile}>Resume backups</Button>}
        <Button onClick={chooseBackupFile}>Choose a backup file</Button>
        {handle && <Button onClick={forgetBackupFile}>Stop refreshing</Button>}
      </div>
    </Section>
  );
}

export function BackupsDialog({ tableId, onClose }: Closable & { tableId: string }): ReactNode {
  return (
    <Dialog title="Backups" onClose={onClose}>
      <p>
        Your tables are kept only in this browser, which may clear them. This table:{' '}
        <b>
          <BackupAge tableId={tableId} />
        </b>
        .
      </p>
      <div className={BUTTONS}>
        <Button className="button primary" icon={Download} onClick={() => backUp(null)}>
          Back up everything
        </Button>
        <Button icon={Download} onClick={() => backUp(tableId)}>
          Back up this table
        </Button>
        {canShare() && (
          <Button icon={Share2} onClick={() => backUp(null, 'share')}>
            Share a backup
          </Button>
        )}
      </div>
      {canKeepFile && <KeptFile />}
    </Dialog>
  );
}
