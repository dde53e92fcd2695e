import type { ReactNode } from 'react';
import { Backups } from '../../store/backup/backups';
import { Button } from './Button';
import { useStore } from './stores';

export function RescueButton(): ReactNode {
  const backups = useStore(Backups);
  return (
    <Button className="button primary" onClick={() => backups.rescue()}>
      Save my data
    </Button>
  );
}
