import { TextQuote } from 'lucide-react';
import type { ReactNode } from 'react';
import { Sheets } from '../../store/table/sheets';
import type { List } from '../../table/commands/characters/sheet-edits';
import { nameOf } from '../../table/model/names';
import type { Row } from '../../table/model/sheet';
import { Button } from '../controls/Button';
import { SharedText } from '../controls/SharedText';
import { useStore } from '../controls/stores';
import { textSaver } from './edits';

const LOOK = 'hint leading-snug whitespace-pre-wrap';

/** A row's description, under the row. */
export function Description({ row, className = '' }: { row: Row | undefined; className?: string }): ReactNode {
  return (
    row?.description && (
      <p dir="auto" className={`${LOOK} ${className}`}>
        {row.description}
      </p>
    )
  );
}

/** The descriptions of rows that are drawn as a grid, and so have no room under them. */
export function Descriptions({ rows }: { rows: readonly Row[] }): ReactNode {
  const described = rows.filter(({ description }) => description);
  return (
    described.length > 0 && (
      <div className="space-y-1">
        {described.map((row) => (
          <p key={row.id} className={LOOK}>
            <b className="font-semibold text-ink">{nameOf(row)}:</b> <span>{row.description}</span>
          </p>
        ))}
      </div>
    )
  );
}

/** Shows a description field for each row of one list. Most rows never need one, so they start out of the way. */
export function DescribeButton({
  list,
  on,
  onChange,
}: {
  list: List;
  on: boolean;
  onChange: (on: boolean) => void;
}): ReactNode {
  return (
    <Button
      className="button quiet"
      icon={TextQuote}
      label={`Describe ${list}`}
      pressed={on}
      onClick={() => onChange(!on)}
    >
      Describe
    </Button>
  );
}

export function DescriptionField({ characterId, list, row }: { characterId: string; list: List; row: Row }): ReactNode {
  const sheets = useStore(Sheets);
  return (
    <SharedText
      className="mt-1"
      label={`About ${nameOf(row)}`}
      lines={2}
      value={row.description ?? ''}
      onEdit={textSaver(sheets, characterId, { list, id: row.id })('description')}
    />
  );
}
