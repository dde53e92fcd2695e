import type { ReactNode } from 'react';
import { Moves } from '../../store/library/moves';
import type { Custody } from '../../store/table/session';
import { Bar } from '../controls/Bar';
import { Button } from '../controls/Button';
import { Opener } from '../controls/Opener';
import { useStore } from '../controls/stores';
import { CompareDialog } from './CompareDialog';
import { TakeUpDialog } from './TakeUpDialog';
import { custodyText } from './custody-text';

/** Says why the open table does not run here, and offers the way on. */
export function CustodyBar({ tableId, custody }: { tableId: string; custody: Custody }): ReactNode {
  const moves = useStore(Moves);
  const { state, rivalId } = custody;
  return (
    <Bar text={custodyText(custody) ?? ''}>
      {rivalId ? (
        <Opener
          className="button primary"
          opens={(onClose) => <CompareDialog tableId={tableId} rivalId={rivalId} onClose={onClose} />}
        >
          Compare
        </Opener>
      ) : state === 'leaving' ? (
        <Button once onClick={() => moves.thaw(tableId)}>
          Keep it here
        </Button>
      ) : (
        <Opener opens={(onClose) => <TakeUpDialog tableId={tableId} custody={custody} onClose={onClose} />}>
          Take it up
        </Opener>
      )}
    </Bar>
  );
}
