import type { ReactNode } from 'react';
import { nameOf } from '../../table/model/names';
import { Chip } from '../controls/Button';
import { useSheetInView } from './playing';

interface Props<T> {
  label: string;
  characterId: string;
  rows: readonly T[];
  chosenId: string | undefined;
  onChoose: (row: T) => void;
}

/** The subject's attributes or skills, for when their sheet is not in view. */
export function SubjectChips<T extends { id: string; name: string; value?: number }>({
  label,
  characterId,
  rows,
  chosenId,
  onChoose,
}: Props<T>): ReactNode {
  if (useSheetInView(characterId)) return null;
  return (
    <div
      role="group"
      aria-label={label}
      className="-m-1 flex max-h-[6.25rem] shrink-0 flex-wrap gap-1 overflow-y-auto p-1"
    >
      {rows.map((row) => (
        <Chip
          key={row.id}
          className="chip max-w-full grow px-2 @max-sm:min-w-[30%]"
          pressed={row.id === chosenId}
          onClick={() => onChoose(row)}
        >
          <span className="truncate">{nameOf(row)}</span> {row.value}
        </Chip>
      ))}
    </div>
  );
}
