import { ChevronLeft, RotateCcw } from 'lucide-react';
import type { ReactNode } from 'react';
import { HeroMaker } from '../../store/table/hero-maker';
import { nextPurchase, pointsLeft, spendTheRest } from '../../table/heroes/budget';
import { stepName } from '../../table/making/draft';
import { budgetOf } from '../../table/heroes/prices';
import { counted } from '../../table/log/phrases';
import { Button } from '../controls/Button';
import { useStore } from '../controls/stores';
import type { StepProps } from './step';

function Points({ view, draft: { sheet } }: StepProps): ReactNode {
  const maker = useStore(HeroMaker);
  const left = pointsLeft(view, sheet);
  return (
    <div className="flex flex-wrap items-center justify-between gap-x-2">
      <p role="status" className="leading-tight">
        <b className={`title block text-lg ${left < 0 ? 'text-bad' : ''}`}>
          {counted(Math.abs(left), 'point')} {left < 0 ? 'over' : 'left'}
        </b>{' '}
        <span className="hint">{left < 0 ? 'The GM will see it' : `of ${budgetOf(view)}`}</span>
      </p>
      <Button inactive={!nextPurchase(view, sheet)} onClick={() => maker.change({ sheet: spendTheRest(view, sheet) })}>
        Spend them for me
      </Button>
    </div>
  );
}

interface Props extends StepProps {
  onDone?: () => unknown;
  /** What lies above the buttons. */
  children?: ReactNode;
  /** One more button, before Next. */
  beside?: ReactNode;
}

/** The felt at the foot of a step, which stays under the thumb. */
export function StepFoot({ view, draft, onDone, children, beside }: Props): ReactNode {
  const maker = useStore(HeroMaker);
  const first = draft.step === 0;
  return (
    <div className="felt sticky -bottom-5 -mx-5 -mb-5 space-y-2 rounded-t-2xl p-3 cramped:static [@media(max-height:30em)]:static">
      {draft.way === 'build' && <Points view={view} draft={draft} />}
      {children}
      <div className="flex flex-wrap gap-2">
        <Button
          key={String(first)}
          once={first}
          icon={first ? RotateCcw : ChevronLeft}
          label={first ? 'Start again' : 'Back'}
          onClick={() => maker.back()}
        >
          {beside ? undefined : first ? 'Start again' : 'Back'}
        </Button>
        {beside}
        {stepName(draft) === 'name' ? (
          <Button key="done" className="button primary main basis-16" once onClick={onDone}>
            Done
          </Button>
        ) : (
          <Button className="button primary main basis-16" once onClick={() => maker.next()}>
            Next
          </Button>
        )}
      </div>
    </div>
  );
}
