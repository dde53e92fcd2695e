import { SlidersHorizontal } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import { HeroMaker } from '../../store/table/hero-maker';
import { budgetWarnings } from '../../table/heroes/budget';
import { LIMITS } from '../../table/model/limits';
import { Button } from '../controls/Button';
import { useStore } from '../controls/stores';
import { Input } from '../controls/TextField';
import { listsOf } from '../paste/PastedCard';
import type { StepProps } from './step';

export function NameStep({ view, draft: { sheet, way } }: StepProps): ReactNode {
  const maker = useStore(HeroMaker);
  const warnings = budgetWarnings(view, sheet);
  const field = (name: 'name' | 'concept', label: string, placeholder: string): ReactNode => (
    <Input
      {...{ label, placeholder }}
      value={sheet[name]}
      onChange={(typed) => maker.change({ sheet: { ...sheet, [name]: typed } })}
      extra={{ maxLength: LIMITS.name }}
    />
  );
  return (
    <div className="space-y-3">
      {field('name', 'Name', maker.usualName)}
      {field('concept', 'Concept', 'Who are they, in a line?')}
      {(way === 'ready' || way === 'paste') && (
        <Button icon={SlidersHorizontal} onClick={() => maker.change({ way: 'build', step: 0 })}>
          Adjust scores and skills
        </Button>
      )}
      <dl className="space-y-0.5 rounded-xl border bg-raised p-3 pt-1.5 text-sm">
        {listsOf(view, sheet).map(({ label, items }) => (
          <Fragment key={label}>
            <dt className="eyebrow pt-1.5">{label} </dt>
            <dd>{items.join(', ')} </dd>
          </Fragment>
        ))}
      </dl>
      {warnings.length > 0 && (
        <p className="hint">
          {warnings.join('. ')}. {way === 'deal' ? 'That is the luck of the deal' : 'You can still go on'}, and the GM
          will see it.
        </p>
      )}
    </div>
  );
}
