import type { ReactNode } from 'react';
import { nameOf } from '../../table/model/names';
import { Labelled, type LabelProps } from './Labelled';

export type Option<T> = readonly [value: T, text: string];

export function optionsOf(rows: readonly { id: string; name: string }[]): Option<string>[] {
  return rows.map((row) => [row.id, nameOf(row)]);
}

interface Props<T> extends LabelProps {
  value: T;
  options: readonly Option<T>[];
  onChange: (value: T) => unknown;
}

export function Select<T extends string | number | null>({ value, options, onChange, ...label }: Props<T>): ReactNode {
  return (
    <Labelled {...label}>
      {(id) => (
        <select
          id={id}
          className="field h-11 truncate px-2"
          value={value ?? ''}
          onChange={({ target }) =>
            options.slice(target.selectedIndex, target.selectedIndex + 1).forEach(([chosen]) => onChange(chosen))
          }
        >
          {options.map(([each, text]) => (
            <option key={each} value={each ?? ''}>
              {text}
            </option>
          ))}
        </select>
      )}
    </Labelled>
  );
}
