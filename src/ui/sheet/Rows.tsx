import { Plus, Trash2 } from 'lucide-react';
import { type ComponentType, memo, type ReactNode, useState } from 'react';
import { Sheets } from '../../store/table/sheets';
import type { List } from '../../table/commands/sheet-edits';
import { capitalised } from '../../table/log/phrases';
import { nameOf } from '../../table/model/names';
import { Button } from '../controls/Button';
import { focusFirstField } from '../controls/keep-focus';
import { Section } from '../controls/Section';
import { SharedText } from '../controls/SharedText';
import { useStore } from '../controls/stores';
import { type FieldSaver, saver, textSaver } from './edits';

interface Row {
  id: string;
  name: string;
}

/** `shared` is what the fields show of the rest of the sheet. */
export interface RowFieldsProps<T, S = undefined> {
  row: T;
  shared: S;
  save: FieldSaver<T>;
}

interface ListProps<T, S> {
  characterId: string;
  list: List;
  /** What one row is called. */
  noun: string;
  shared?: S;
  /** Fields that fit beside the name, and those that go under it. */
  Beside?: ComponentType<RowFieldsProps<T, S>>;
  Under?: ComponentType<RowFieldsProps<T, S>>;
}

function RowEditor<T extends Row, S>({
  characterId,
  list,
  noun,
  shared,
  Beside,
  Under,
  row,
  index,
  isNew,
}: ListProps<T, S> & { row: T; index: number; isNew: boolean }): ReactNode {
  const sheets = useStore(Sheets);
  const holder = { list, id: row.id };
  const fields = { row, shared: shared as S, save: saver<T>(sheets, characterId, holder) };
  return (
    <div
      ref={isNew ? focusFirstField : undefined}
      role="group"
      aria-label={row.name.trim() || `New ${noun}`}
      className={
        Under &&
        'space-y-2 rounded-xl border bg-page/30 p-2.5 [contain-intrinsic-size:auto_24rem] [content-visibility:auto]'
      }
    >
      <div className="flex items-center gap-1.5">
        <SharedText
          bare
          className="flex-1"
          label={`${capitalised(noun)} name`}
          placeholder={capitalised(noun)}
          value={row.name}
          onEdit={textSaver(sheets, characterId, holder)('name')}
        />
        {Beside && <Beside {...fields} />}
        <Button
          className="button quiet"
          icon={Trash2}
          label={`Remove ${nameOf(row)}`}
          onClick={() => sheets.removeRow(characterId, list, index, row)}
        />
      </div>
      {Under && (
        <div className="grid grid-cols-[repeat(auto-fit,minmax(min(7.5rem,100%),1fr))] gap-2">
          <Under {...fields} />
        </div>
      )}
    </div>
  );
}

const MemoisedRow = memo(RowEditor) as typeof RowEditor;

/** One list of a sheet, for editing. */
export function Rows<T extends Row, S>({
  rows,
  blank,
  ...shown
}: ListProps<T, S> & { rows: T[]; blank: Omit<T, keyof Row> }): ReactNode {
  const sheets = useStore(Sheets);
  const { characterId, list, noun } = shown;
  const [addedId, setAddedId] = useState<string>();
  return (
    <Section title={capitalised(list)}>
      {rows.map((row, index) => (
        <MemoisedRow key={row.id} {...shown} row={row} index={index} isNew={row.id === addedId} />
      ))}
      <Button icon={Plus} onClick={() => setAddedId(sheets.addRow(characterId, list, rows.length, blank))}>
        Add {noun}
      </Button>
    </Section>
  );
}
