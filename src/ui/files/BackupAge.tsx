import type { ReactNode } from 'react';
import { type BackupWay, Device } from '../../store/device/device';
import { useSelect } from '../controls/stores';

const UNITS = [
  ['day', 86_400_000],
  ['hour', 3_600_000],
  ['minute', 60_000],
] as const;

/** Only a file that the app wrote itself is known to be there. */
const LABELS: Record<BackupWay, string> = {
  file: 'Backed up',
  download: 'Backup download started',
  share: 'Backup shared',
  restore: 'Restored from a backup',
};

function ago(at: number): string {
  const age = Date.now() - at;
  const [unit, length] = UNITS.find(([, each]) => age >= each) ?? [];
  return unit ? new Intl.RelativeTimeFormat('en').format(-Math.floor(age / length), unit) : 'just now';
}

export function BackupAge({ tableId }: { tableId: string }): ReactNode {
  const last = useSelect(Device, (device) => device.backups[tableId]);
  return last ? `${LABELS[last.by ?? 'download']} ${ago(last.at)}` : 'Never backed up';
}
