import { Sun } from 'lucide-react';
import type { ReactNode } from 'react';
import { Opener } from '../controls/Opener';
import { onDemand } from '../controls/on-demand';
import { useView } from '../table/open-table';

const OracleDialog = onDemand(async () => (await import('./OracleDialog')).OracleDialog, { prefetch: true });

export function OracleButton(): ReactNode {
  const title = useView().game === 'cards' ? 'Read an aura' : 'Ask yes or no';
  return (
    <Opener icon={Sun} opens={(onClose) => <OracleDialog title={title} onClose={onClose} />}>
      {title}
    </Opener>
  );
}
