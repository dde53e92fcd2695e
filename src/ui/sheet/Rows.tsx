import { Plus, Trash2 } from 'lucide-react';
import {
  type ComponentType,
  type KeyboardEvent,
  memo,
  type ReactNode,
  useCallback,
  useEffect,
  useId,
  useRef,
  useState,
} from 'react';
import { flushSync } from 'react-dom';
import { shallow } from 'zustand/vanilla/shallow';
import { Sheets } from '../../store/table/sheets';
import type { List } from '../../table/commands/characters/sheet-edits';
import { sameName } from '../../table/log/fold';
import { capitalised } from '../../table/log/phrases';
import { nameOf } from '../../table/model/names';
import type { Row } from '../../table/model/sheet';
import { Button } from '../controls/Button';
import { useFirstRows } from '../controls/first-screen';
import { Section } from '../controls/Section';
import { SharedText } from '../controls/SharedText';
import { isEnter } from '../controls/enter';
import { focusFirstField } from '../controls/keep-focus';
import { useStore } from '../controls/stores';
import { DescribeButton, Description, DescriptionField } from './Description';
import { LineField, type Lines, useLineReader } from './LineField';
import { SkillSuggestions } from './SkillSuggestions';
import { type FieldSaver, saver, textSaver } from './edits';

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
  isNew,
  describing,
  suggestions,
  onNext,
  lines,
}: ListProps<T, S> & {
  row: T;
  isNew: boolean;
  describing: boolean;
  suggestions: string | undefined;
  onNext: () => void;
  lines: Lines<T> | undefined;
}): ReactNode {
  const entered = useRef(false);
  const read = useLineReader(lines);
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
          onLeave={(line, before) => {
            // Renaming a row to “Area 51” and moving on sets no rank.
            const filled = (entered.current || before === '') && read(line);
            if (filled && filled.name !== line) void sheets.fillRow(characterId, list, row.id, filled);
          }}
          extra={{
            list: suggestions,
            enterKeyHint: 'enter',
            onInput: () => (entered.current = false),
            onKeyDown(event: KeyboardEvent) {
              if (!isEnter(event)) return;
              event.preventDefault();
              entered.current = true;
              onNext();
            },
          }}
        />
        {Beside && <Beside {...fields} />}
        <Button
          className="button quiet"
          icon={Trash2}
          label={`Remove ${nameOf(row)}`}
          once
          onClick={() => sheets.removeRow(characterId, list, row)}
        />
      </div>
      {Under && (
        <div className="grid grid-cols-[repeat(auto-fit,minmax(min(7.5rem,100%),1fr))] items-end gap-2">
          <Under {...fields} />
        </div>
      )}
      {describing ? (
        <DescriptionField {...{ characterId, list, row }} />
      ) : (
        <Description row={row} className="mt-1 px-1" />
      )}
    </div>
  );
}

/** In these lists a line with a name that is already there changes that row. A hero may well have two daggers. */
const NAMED_ONCE: List[] = ['attributes', 'skills', 'counters'];

/** `lines` is made afresh at each drawing, but from nothing that `shared` does not hold. */
const MemoisedRow = memo(RowEditor, (a, b) =>
  shallow({ ...a, lines: null }, { ...b, lines: null }),
) as typeof RowEditor;

/** One list of a sheet, for editing. Enter in a row's name opens a line for the next row. */
export function Rows<T extends Row, S>({
  rows,
  blank,
  kinds,
  lines,
  ...shown
}: ListProps<T, S> & {
  rows: T[];
  blank: Omit<T, keyof Row>;
  /** Other blank rows, each with an Add button under its own noun. */
  kinds?: Record<string, Omit<T, keyof Row>>;
  lines?: Lines<T>;
}): ReactNode {
  const sheets = useStore(Sheets);
  const { characterId, list, noun } = shown;
  const [addedId, setAddedId] = useState<string>();
  const [typing, setTyping] = useState(false);
  const [describing, setDescribing] = useState(false);
  const next = useRef<HTMLDivElement>(null);
  const listId = useId();
  const suggestions = list === 'skills' ? listId : undefined;
  const read = useLineReader(lines);
  const drawn = useFirstRows(rows, shown.Under ? 1 : 6);

  const openNext = useCallback(() => {
    // The very next key must land in the new field.
    flushSync(() => setTyping(true));
    focusFirstField(next.current);
  }, []);

  useEffect(() => {
    // Each new row pushes the line that is being typed further down.
    if (next.current?.contains(document.activeElement)) next.current.scrollIntoView({ block: 'center' });
  }, [rows.length]);

  function add(line: string): Promise<boolean> {
    const fields = read(line);
    const known = NAMED_ONCE.includes(list) && rows.find(({ name }) => sameName(name, fields.name));
    return known
      ? sheets.fillRow(characterId, list, known.id, { ...fields, name: known.name })
      : sheets.appendRow(characterId, list, { ...blank, ...fields });
  }

  return (
    <Section title={capitalised(list)}>
      {drawn.map((row) => (
        <MemoisedRow
          key={row.id}
          {...shown}
          row={row}
          isNew={row.id === addedId}
          describing={describing}
          suggestions={suggestions}
          onNext={openNext}
          lines={lines}
        />
      ))}
      {typing && (
        <div ref={next} role="group" aria-label={`Next ${noun}`}>
          <LineField
            label={`${capitalised(noun)} name`}
            placeholder={lines?.example ?? `Next ${noun}`}
            suggestions={suggestions}
            onLine={add}
          />
        </div>
      )}
      <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
        {Object.entries({ ...kinds, [noun]: blank }).map(([kind, row]) => (
          <Button key={kind} icon={Plus} onClick={() => setAddedId(sheets.addRow(characterId, list, rows.length, row))}>
            Add {kind}
          </Button>
        ))}
        {rows.length > 0 && <DescribeButton list={list} on={describing} onChange={setDescribing} />}
        {lines && <p className="hint">Type “{lines.example}”, then Enter.</p>}
      </div>
      {suggestions && <SkillSuggestions id={suggestions} held={rows} />}
    </Section>
  );
}
