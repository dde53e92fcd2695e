import { Plus, Trash2 } from 'lucide-react';
import { memo, type ReactNode, useRef } from 'react';
import { tell } from '../../store/notices';
import { freshId, send } from '../../store/table';
import { nameOf } from '../../table/fields';
import { capitalised } from '../../table/phrases';
import type { List } from '../../table/sheet-edit';
import { Button } from '../controls/Button';
import { Section } from '../controls/Section';
import { TextField } from '../controls/TextField';
import { type FieldSaver, saver } from './edits';

interface Row {
  id: string;
  name: string;
}

interface Props<T> {
  characterId: string;
  list: List;
  /** What one row is called. */
  noun: string;
  rows: T[];
  blank: Omit<T, keyof Row>;
  /** What the rows' fields show of the rest of the sheet. */
  refersTo?: unknown;
  /** Fields that fit beside the name. */
  beside?: (row: T, save: FieldSaver<T>) => ReactNode;
  children?: (row: T, save: FieldSaver<T>) => ReactNode;
}

/** A sheet is parsed anew at each keystroke, so a row is compared by its content, and drawn only if that has changed. */
const Unchanged = memo(
  function Unchanged(props: { content: string; draw: () => ReactNode }): ReactNode {
    return props.draw();
  },
  (before, now) => before.content === now.content,
);

/** One list of a sheet, for editing. */
export function Rows<T extends Row>({
  characterId,
  list,
  noun,
  rows,
  blank,
  refersTo,
  beside,
  children,
}: Props<T>): ReactNode {
  const added = useRef<string>(null);
  const insert = (row: object, index: number): Promise<boolean> =>
    send({ type: 'addRow', characterId, list, index, row });

  async function remove(row: T, index: number): Promise<void> {
    if (await send({ type: 'removeRow', characterId, list, rowId: row.id }))
      tell(`${nameOf(row)} was removed.`, () => insert(row, index));
  }

  const focusIfNew = (id: string, element: HTMLElement | null): void => {
    if (!element || added.current !== id) return;
    added.current = null;
    element.querySelector('input')?.focus();
  };

  function drawRow(row: T, index: number): ReactNode {
    const save = saver<T>(characterId, { list, id: row.id });
    return (
      <div
        ref={(element) => focusIfNew(row.id, element)}
        role="group"
        aria-label={row.name.trim() || `New ${noun}`}
        className={
          children &&
          'space-y-2 rounded-xl border bg-page/30 p-2.5 [contain-intrinsic-size:auto_24rem] [content-visibility:auto]'
        }
      >
        <div className="flex items-center gap-1.5">
          <TextField
            bare
            className="flex-1"
            label={`${capitalised(noun)} name`}
            placeholder={capitalised(noun)}
            value={row.name}
            onChange={saver<Row>(characterId, { list, id: row.id })('name')}
          />
          {beside?.(row, save)}
          <Button
            className="button quiet"
            icon={Trash2}
            label={`Remove ${nameOf(row)}`}
            onClick={() => remove(row, index)}
          />
        </div>
        {children && (
          <div className="grid grid-cols-[repeat(auto-fit,minmax(min(7.5rem,100%),1fr))] gap-2">
            {children(row, save)}
          </div>
        )}
      </div>
    );
  }

  const shared = JSON.stringify(refersTo ?? null);
  return (
    <Section title={capitalised(list)}>
      {rows.map((row, index) => (
        <Unchanged key={row.id} content={JSON.stringify([index, row]) + shared} draw={() => drawRow(row, index)} />
      ))}
      <Button icon={Plus} onClick={() => insert({ ...blank, id: (added.current = freshId()), name: '' }, rows.length)}>
        Add {noun}
      </Button>
    </Section>
  );
}
