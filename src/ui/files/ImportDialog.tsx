import { type ReactNode, use, useEffect, useState } from 'react';
import { tablePath } from '../../store/address';
import { tell } from '../../store/notices';
import { storeTables } from '../../store/session';
import { loadShelf, sendTo, useShelf } from '../../store/shelf';
import { peek, type SagaFile, storeAlone } from '../../store/transfer';
import { byId, nameOf } from '../../table/fields';
import { counted } from '../../table/phrases';
import type { Sheet } from '../../table/sheet';
import type { View } from '../../table/view';
import { Button } from '../controls/Button';
import { type Closable, Dialog } from '../controls/Dialog';
import { optionsOf, Select } from '../controls/Select';
import { GameMark } from '../home/GameMark';
import { goTo } from '../routes';
import { ViewContext } from '../table/open-table';
import { FileSource, type Source } from './FileSource';
import { SheetPreview } from './SheetPreview';

type Done = (path: string) => void;

function CharacterImport({ sheet, onDone }: { sheet: Sheet; onDone: Done }): ReactNode {
  const tables = useShelf((shelf) => shelf.tables)?.filter(({ binned }) => !binned) ?? [];
  const [view, setView] = useState<View | null>(use(ViewContext));
  async function accept(arriving: Sheet): Promise<void> {
    const tableId = view
      ? (await sendTo(view.id, { type: 'addCharacter', sheet: arriving, npc: false })) && view.id
      : await storeAlone(arriving);
    if (tableId) onDone(tablePath(tableId, `/sheet/${arriving.id}`));
  }
  return (
    <SheetPreview sheet={sheet} view={view} action="Import character" onAccept={accept}>
      <Select
        label="Into"
        value={view?.id ?? null}
        options={[[null, 'A new table'], ...optionsOf(tables)]}
        onChange={async (id) => setView((id && (await peek(id))) || null)}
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
  const known = useShelf((shelf) => shelf.tables) ?? [];
  const [busy, setBusy] = useState(false);
  async function restore(): Promise<void> {
    setBusy(true);
    const id = await storeTables(() => tables);
    await loadShelf();
    setBusy(false);
    if (!id) return;
    tell(`Imported ${counted(tables.length, 'table')}.`);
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
  useEffect(() => void loadShelf(), []);
  const done: Done = (path) => {
    (onDone ?? onClose)();
    goTo(path);
  };
  return (
    <Dialog title="Import" onClose={onClose}>
      <FileSource initial={source}>
        {(file) =>
          file.kind === 'backup' ? (
            <BackupImport backup={file} onDone={done} />
          ) : (
            <CharacterImport sheet={file.sheet} onDone={done} />
          )
        }
      </FileSource>
    </Dialog>
  );
}
