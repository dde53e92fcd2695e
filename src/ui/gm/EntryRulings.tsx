import type { ReactNode } from 'react';
import { Panel } from '../../store/play/panel';
import { canBeJudged, type Entry } from '../../table/entry';
import { canTakeBack } from '../../table/view';
import { Button } from '../controls/Button';
import { useStore } from '../controls/stores';
import { DamageSteps } from '../fight/DamageSteps';
import { usePlace, useView } from '../table/open-table';
import { likeliestPart, ShowOpponents, TakeBack } from './TakeBack';

/** The GM's buttons in an opened entry of the log. */
export function EntryRulings({ entry }: { entry: Entry }): ReactNode {
  const panel = useStore(Panel);
  const { go, layout } = usePlace();
  const view = useView();
  function judge(): void {
    if (layout !== 'wide') go({ tab: 'gm' });
    panel.turnTo(entry);
  }
  return (
    <>
      {canBeJudged(entry) && <Button onClick={judge}>Judge this</Button>}
      <DamageSteps entry={entry} />
      {canTakeBack(view, entry) && (
        <>
          {likeliestPart(entry) === 'answer' && <TakeBack entry={entry} part="answer" />}
          <TakeBack entry={entry} part="whole" />
        </>
      )}
      <ShowOpponents entry={entry} />
    </>
  );
}
