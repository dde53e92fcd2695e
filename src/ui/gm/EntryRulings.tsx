import type { ReactNode } from 'react';
import { Rulings } from '../../store/play/rulings';
import { canBeJudged, type Entry } from '../../table/entry';
import { Button } from '../controls/Button';
import { useStore } from '../controls/stores';
import { usePlace } from '../table/open-table';

/** The GM's buttons in an opened entry of the log. */
export function EntryRulings({ entry }: { entry: Entry }): ReactNode {
  const rulings = useStore(Rulings);
  const { go, layout } = usePlace();
  function judge(): void {
    if (layout !== 'wide') go({ tab: 'gm' });
    rulings.turnTo(entry.id);
  }
  return canBeJudged(entry) && <Button onClick={judge}>Judge this</Button>;
}
