import { Eye, ScrollText } from 'lucide-react';
import type { ReactNode } from 'react';
import { onDemand } from '../controls/on-demand';
import { Opener } from '../controls/Opener';
import { useView } from '../table/open-table';

const HandoutsDialog = onDemand(async () => (await import('./HandoutsDialog')).HandoutsDialog, { prefetch: true });

/** Players open again what they were shown. For the GM it is the sign, on every tab, that something is held up. */
export function HandoutsButton(): ReactNode {
  const { handouts, gm } = useView();
  if (!handouts.some(({ up }) => up || !gm)) return null;
  return (
    <Opener
      className={`button quiet ${gm ? 'text-accent' : ''}`}
      icon={gm ? Eye : ScrollText}
      opens={(onClose) => <HandoutsDialog onClose={onClose} />}
    >
      <span className="max-sm:sr-only">{gm ? 'Showing' : 'Handouts'}</span>
    </Opener>
  );
}
