import { type ReactNode, use, useEffect, useRef, useState } from 'react';
import { Address } from '../../store/device/address';
import { Notices } from '../../store/device/notices';
import { tablePath } from '../../store/device/route';
import { Library } from '../../store/library/library';
import { NewTables } from '../../store/library/new-tables';
import type { SagaFile } from '../../store/library/preview';
import { counted } from '../../table/log/phrases';
import { byId } from '../../table/model/ids';
import { nameOf } from '../../table/model/names';
import { tableAround } from '../../table/new-tables';
import type { Sheet } from '../../table/sheet';
import type { Traveller } from '../../table/traveller';
import type { View } from '../../table/view';
import { Button } from '../controls/Button';
import { type Closable, Dialog } from '../controls/Dialog';
import { optionsOf, Select } from '../controls/Select';
import { useSelect, useStore } from '../controls/stores';
import { GameMark } from '../pieces/GameMark';
import { ViewContext } from '../table/open-table';
import { FileSource, type Source } from './FileSource';
import { SheetPreview } from './SheetPreview';

type Done = (path: string) => void;

function CharacterImport({ character, onDone }: { character: Traveller; onDone: Done }): ReactNode {
  const library = useStore(Library);
  const newTables = useStore(NewTables);
  const tables = useSelect(Library, (library) => library.tables)?.filter(({ binned }) => !binned) ?? [];
  const [view, setView] = useState<View | null>(use(ViewContext));
  const chosen = useRef(view?.id ?? null);
  async function choose(id: string | null): Promise<void> {
    chosen.current = id;
    const read = id ? await library.viewOf(id) : null;
    // A table that was slow to read must not replace a later choice.
    if (chosen.current === id) setView(read ?? null);
  }
  async function accept(arriving: Sheet): Promise<void> {
    const tableId = view
      ? view.id
      : await newTables.store((random) => [tableAround({ ...character, sheet: arriving }, random)]);
    const id = view ? await library.addCharacter(view.id, arriving, character.wounds) : arriving.id;
    if (tableId && id) onDone(tablePath(tableId, `/sheet/${id}`));
  }
  return (
    <SheetPreview sheet={character.sheet} view={view} action="Import character" onAccept={accept}>
      <Select
        label="Into"
        value={view?.id ?? null}
        options={[[null, 'A new table'], ...optionsOf(tables)]}
        onChange={choose}
      />
    </SheetPreview>
  );
}

function BackupImport({
  backup: { tables, unreadable },
  onDone,
}: {
  backup: Extract<SagaFile, { kind: 'backup' }>;
  onDone: Done;
}): ReactNode {
  const library = useStore(Library);
  const notices = useStore(Notices);
  const known = useSelect(Library, (library) => library.tables) ?? [];
  const [busy, setBusy] = useState(false);
  async function restore(): Promise<void> {
    setBusy(true);
    const id = await library.import(tables);
    setBusy(false);
    if (!id) return;
    notices.tell(`Imported ${counted(tables.length, 'table')}.`);
    onDone(tables.length === 1 && !tables[0]?.table.binned ? tablePath(id) : '/');
  }
  return (
    <>
      <ul className="space-y-3">
        {tables.map(({ table, sheets, entries }, index) => (
          <li key={index} className="flex items-center gap-3">
            <GameMark game={table.game} />
            <p>
              <span className="title block text-xl">{nameOf(table)}</span>{' '}
              <span className="hint">
                {counted(sheets.length, 'character')}, {counted(entries.length, 'log entry', 'log entries')}.
                {table.binned && ' It is in the bin.'}
                {!busy && byId(known, table.id) && ' Already here, so it comes in as a copy.'}
              </span>
            </p>
          </li>
        ))}
      </ul>
      {unreadable.length > 0 && (
        <p className="text-bad">
          The file also holds {counted(unreadable.length, 'record')} that could not be read when it was made. They stay
          in the file.
        </p>
      )}
      <Button className="button primary w-full" inactive={busy || tables.length === 0} onClick={restore}>
        {busy ? 'Importing…' : `Import ${counted(tables.length, 'table')}`}
      </Button>
    </>
  );
}

export function ImportDialog({
  source,
  onClose,
  onDone,
}: Closable & { source?: Source; onDone?: () => void }): ReactNode {
  const library = useStore(Library);
  const address = useStore(Address);
  useEffect(() => void library.load(), [library]);
  const done: Done = (path) => {
    (onDone ?? onClose)();
    address.go(path);
  };
  return (
    <Dialog title="Import" onClose={onClose}>
      <FileSource initial={source}>
        {(file) =>
          file.kind === 'backup' ? (
            <BackupImport backup={file} onDone={done} />
          ) : (
            <CharacterImport character={file} onDone={done} />
          )
        }
      </FileSource>
    </Dialog>
  );
}
