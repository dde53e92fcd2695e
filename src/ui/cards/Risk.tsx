import type { ReactNode } from 'react';
import { riskOf } from '../../table/cards/plans/risk';
import { Explain } from '../controls/Explain';
import { useCardView } from './use-plan';

/** What the chosen cards of the odd suit would cost. A screen reader hears it as they are chosen. */
export function Risk({ cards }: { cards: string[] }): ReactNode {
  const { mishap, doom } = riskOf(useCardView(), cards);
  const words = doom > 0 ? `The GM gains Doom ${doom}. A failure is a mishap.` : 'A failure with this is a mishap.';
  return (
    <div aria-live="polite" className="flex w-full resting:order-last">
      {mishap && (
        <Explain
          term={doom > 0 ? 'Doom' : 'Mishap'}
          says={words}
          className="-my-3 text-sm leading-tight font-medium text-bad cramped:my-0"
        />
      )}
    </div>
  );
}
