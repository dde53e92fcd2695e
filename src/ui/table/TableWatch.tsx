import type { ReactNode } from 'react';
import { useDevice } from '../../store/hooks';
import { onDemand } from '../controls/on-demand';
import { BackupReminder } from '../files/BackupReminder';
import { Shortcuts } from '../help/Shortcuts';
import { loadLink } from '../later';
import { Announcer } from './Announcer';
import { useView } from './open-table';
import { useWakeLock } from './wake-lock';

const Requests = onDemand(loadLink, (link) => link.Requests);

/** What goes on around an open table, whichever tab is showing. */
export function TableWatch(): ReactNode {
  const { id, gm } = useView();
  const hosted = useDevice((device) => device.hosted.includes(id));
  useWakeLock();
  return (
    <>
      {gm && hosted && <Requests />}
      {gm && <BackupReminder tableId={id} />}
      <Shortcuts />
      <Announcer />
    </>
  );
}
