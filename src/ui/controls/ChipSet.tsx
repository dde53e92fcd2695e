import type { ReactNode } from 'react';
import { toggled } from '../../table/model/ids';
import { nameOf } from '../../table/model/names';
import { Chip } from './Button';
import { useFirstRows } from './first-screen';

interface Props {
  label: string;
  rows: readonly { id: string; name: string }[];
  chosen: readonly string[];
  onChange: (ids: string[]) => unknown;
}

/** Any number of named rows, each on or off. */
export function ChipSet({ label, rows, chosen, onChange }: Props): ReactNode {
  const drawn = useFirstRows(rows, 20);
  return (
    <div role="group" aria-label={label} className="flex flex-wrap gap-1.5">
      {drawn.map((row) => (
        <Chip key={row.id} pressed={chosen.includes(row.id)} onClick={() => onChange(toggled(chosen, row.id))}>
          <span className="truncate">{nameOf(row)}</span>
        </Chip>
      ))}
    </div>
  );
}
