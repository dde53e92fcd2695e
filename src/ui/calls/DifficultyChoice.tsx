import type { ReactNode } from 'react';
import { type Option, Select } from '../controls/Select';
import type { CallFieldsProps } from '../game/screens';

interface Props extends CallFieldsProps {
  usual: readonly number[];
  textOf: (difficulty: number) => string;
}

/** A link can give any number, which is then offered among the usual ones. */
export function DifficultyChoice({ test, onChange, usual, textOf }: Props): ReactNode {
  const offered = [...new Set([...usual, test.difficulty ?? []].flat())].sort((a, b) => a - b);
  return (
    <Select
      label="Difficulty (secret)"
      value={test.difficulty}
      options={[[null, 'Judge afterwards'], ...offered.map((each): Option<number> => [each, textOf(each)])]}
      onChange={(difficulty) => onChange({ difficulty })}
    />
  );
}
