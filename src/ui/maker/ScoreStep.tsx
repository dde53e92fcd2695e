import type { ReactNode } from 'react';
import { traitsOf } from '../../table/heroes/prices';
import { purposeOf } from '../../table/making/words';
import { byId } from '../../table/model/ids';
import type { Row } from '../../table/model/sheet';
import type { StepProps } from './step';
import { TraitRow } from './TraitRow';

export function ScoreStep({ view, draft: { sheet } }: StepProps): ReactNode {
  return (
    <div>
      {traitsOf(view, sheet)
        .filter(({ kind }) => kind !== 'skill' && kind !== 'intensity')
        .map((trait) => (
          <TraitRow key={trait.id} view={view} trait={trait}>
            <p className="text-xs text-soft">
              {byId<Row>(sheet.attributes, trait.rowId)?.description ?? purposeOf(trait.name)}
            </p>
          </TraitRow>
        ))}
    </div>
  );
}
