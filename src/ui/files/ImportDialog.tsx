import { type ReactNode, use, useEffect, useRef, useState } from 'react';
import { Address } from '../../store/device/address';
import { tablePath } from '../../store/device/route';
import { Library } from '../../store/library/library';
import { NewTables } from '../../store/library/new-tables';
import type { PortableCharacter } from '../../table/characters/portable';
import { tableAround } from '../../table/setup/new-tables';
import type { Sheet } from '../../table/sheet';
import type { View } from '../../table/view';
import { type Closable, Dialog } from '../controls/Dialog';
import { optionsOf, Select } from '../controls/Select';
import { useSelect, useStore } from '../controls/stores';
import { ViewContext } from '../table/open-table';
import { BackupImport } from './BackupImport';
import { FileSource, type Source } from './FileSource';
import { SheetPreview } from './SheetPreview';

type Done = (path: string) => void;

function CharacterImport({ character, onDone }: { character: PortableCharacter; onDone: Done }): ReactNode {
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
    const id = view ? await library.addCharacter(view.id, arriving, character) : arriving.id;
    if (tableId && id) onDone(tablePath(tableId, `/sheet/${id}`));
  }
  return (
    <SheetPreview
      sheet={character.sheet}
      view={view}
      action="Import character"
      onAccept={accept}
      onUpdated={(id) => view && onDone(tablePath(view.id, `/sheet/${id}`))}
    >
      <Select
        label="Into"
        value={view?.id ?? null}
        options={[[null, 'A new table'], ...optionsOf(tables)]}
        onChange={choose}
      />
    </SheetPreview>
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
