import { type ReactNode, useState } from 'react';
import { AutomaticBackup } from '../../store/backup/automatic';
import { Backups } from '../../store/backup/backups';
import { Device } from '../../store/device/device';
import { OpenTable } from '../../store/table/open-table';
import { Bar } from '../controls/Bar';
import { Button } from '../controls/Button';
import { useSelect, useStore } from '../controls/stores';
import { ChooseFile, heldText, RestoreFromFile } from './KeptFile';

/** About an evening's play. */
const REMIND_AFTER_ENTRIES = 60;

export function BackupReminder({ tableId }: { tableId: string }): ReactNode {
  const automatic = useStore(AutomaticBackup);
  const backups = useStore(Backups);
  const backedUpTo = useSelect(Device, (device) => device.backups[tableId]?.entryId ?? 0);
  const newest = useSelect(OpenTable, ({ entries }) => entries?.[0]?.id ?? 0);
  const { handle, paused, held } = useSelect(AutomaticBackup, (state) => state);
  const [putOffAt, setPutOffAt] = useState<number | null>(null);
  if (handle && held)
    return (
      <Bar text={heldText(handle.name, held)}>
        {held === 'unknown' ? <ChooseFile /> : <RestoreFromFile />}
        <Button className="button quiet" onClick={() => automatic.forget()}>
          Stop refreshing
        </Button>
      </Bar>
    );
  const resumable = handle !== null && paused;
  const due = newest - Math.max(backedUpTo, putOffAt ?? 0) >= REMIND_AFTER_ENTRIES && (!handle || paused);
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
        <Button onClick={() => automatic.resume()}>Resume backups</Button>
      ) : (
        <Button once onClick={() => backups.backUp(null)}>
          Back up now
        </Button>
      )}
      <Button className="button quiet" onClick={() => setPutOffAt(newest)}>
        Later
      </Button>
    </Bar>
  );
}
