import { HeartPulse } from 'lucide-react';
import type { ReactNode } from 'react';
import { holdsHand } from '../../table/cards/model/table';
import { byId } from '../../table/model/ids';
import { nameOf } from '../../table/model/names';
import type { Sheet } from '../../table/sheet';
import { onDemand } from '../controls/on-demand';
import { Opener } from '../controls/Opener';
import { useCardView } from './use-plan';

const WoundsDialog = onDemand(async () => (await import('./WoundsDialog')).WoundsDialog, { prefetch: true });

export function GmButtons({ sheet }: { sheet: Sheet | null }): ReactNode {
  const view = useCardView();
  const hand = sheet && holdsHand(view, sheet.id) && byId(view.hands, sheet.id);
  return (
    hand && (
      <Opener
        icon={HeartPulse}
        opens={(onClose) => <WoundsDialog name={nameOf(sheet)} hand={hand} onClose={onClose} />}
      >
        Wounds
      </Opener>
    )
  );
}
