import { ChartColumn } from 'lucide-react';
import type { ReactNode } from 'react';
import { onDemand } from '../controls/on-demand';
import { Opener } from '../controls/Opener';

const FaceCounts = onDemand(async () => (await import('./FaceCounts')).FaceCounts, { prefetch: true });

export function LogButtons(): ReactNode {
  return (
    <Opener
      className="button quiet"
      icon={ChartColumn}
      label="Face counts"
      opens={(onClose) => <FaceCounts onClose={onClose} />}
    />
  );
}
