import { type ReactNode, useState } from 'react';
import { resumeBackupFile, useBackupFile } from '../../store/backup-file';
import { backUp } from '../../store/backups';
import { useDevice, useTable } from '../../store/hooks';
import { Bar } from '../controls/Bar';
import { Button } from '../controls/Button';

/** About an evening's play. */
const PILED_UP = 60;

export function BackupReminder({ tableId }: { tableId: string }): ReactNode {
  const backedUpTo = useDevice((device) => device.backups[tableId]?.entryId ?? 0);
  const newest = useTable(({ entries }) => entries?.[0]?.id ?? 0);
  const { handle, paused } = useBackupFile();
  const [putOffAt, setPutOffAt] = useState<number | null>(null);
  const resumable = handle !== null && paused;
  const due = newest - Math.max(backedUpTo, putOffAt ?? 0) >= PILED_UP && (!handle || paused);
  if (!due && !(resumable && putOffAt === null)) return null;
  return (
    <Bar
      text={
        resumable
          ? `The browser needs a tap before it refreshes ${handle.name}.`
          : 'A lot has happened since the last backup.'
      }
    >
      {resumable ? (
        <Button onClick={resumeBackupFile}>Resume backups</Button>
      ) : (
        <Button onClick={() => backUp(null)}>Back up now</Button>
      )}
      <Button className="button quiet" onClick={() => setPutOffAt(newest)}>
        Later
      </Button>
    </Bar>
  );
}
