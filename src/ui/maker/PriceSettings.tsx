import { Scale } from 'lucide-react';
import type { ReactNode } from 'react';
import { onDemand } from '../controls/on-demand';
import { Opener } from '../controls/Opener';

const PricesDialog = onDemand(async () => (await import('./PricesDialog')).PricesDialog);

export function PriceSettings(): ReactNode {
  return (
    <Opener icon={Scale} opens={(onClose) => <PricesDialog onClose={onClose} />}>
      Budget and prices
    </Opener>
  );
}
