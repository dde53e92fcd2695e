import type { ReactNode } from 'react';
import { DIFFICULTIES } from '../../rules/cards/ladder';
import { difficultyText } from '../../table/cards/log/names';
import { DifficultyChoice } from '../calls/DifficultyChoice';
import { optionsOf, Select } from '../controls/Select';
import type { CallFieldsProps } from '../game/screens';
import { useCardView } from './use-plan';

export function CallFields({ test, onChange }: CallFieldsProps): ReactNode {
  const { attributes } = useCardView();
  return (
    <div className="grid grid-cols-2 gap-2">
      <Select
        label="Attribute"
        value={test.attributeId ?? null}
        options={[[null, 'Player’s choice'], ...optionsOf(attributes)]}
        onChange={(attributeId) => onChange({ attributeId })}
      />
      <DifficultyChoice {...{ test, onChange }} usual={DIFFICULTIES} textOf={difficultyText} />
    </div>
  );
}
