import type { ReactNode } from 'react';
import { type Choice, modifiersFor } from '../../table/dice/model/setup';
import type { DiceSheet } from '../../table/dice/model/sheet';
import { toggled } from '../../table/model/ids';
import { nameOf } from '../../table/model/names';
import { Chip } from '../controls/Button';
import { effectOf } from './modifier-text';

/** The sheet's modifiers that are chosen at each roll. */
export function Toggles({
  sheet,
  choice,
  onChange,
}: {
  sheet: DiceSheet;
  choice: Choice;
  onChange: (toggles: string[]) => void;
}): ReactNode {
  const optional = modifiersFor(sheet, choice.skillId).filter(({ always }) => !always);
  return (
    <div className="flex flex-wrap gap-1.5 empty:hidden resting:hidden">
      {optional.map((modifier) => (
        <Chip
          key={modifier.id}
          pressed={choice.toggles.includes(modifier.id)}
          onClick={() => onChange(toggled(choice.toggles, modifier.id))}
        >
          <span className="line-clamp-3">
            {nameOf(modifier)} <span className="ml-1 font-normal">{effectOf(modifier)}</span>
          </span>
        </Chip>
      ))}
    </div>
  );
}
