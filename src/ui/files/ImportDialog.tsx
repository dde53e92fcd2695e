import { type ReactNode, useEffect } from 'react';
import { Address } from '../../store/device/address';
import { tablePath } from '../../store/device/route';
import { Library } from '../../store/library/library';
import { NewTables } from '../../store/library/new-tables';
import type { PortableCharacter } from '../../table/characters/portable';
import { tableAround } from '../../table/setup/new-tables';
import type { Sheet } from '../../table/sheet';
import { type Closable, Dialog } from '../controls/Dialog';
import { useStore } from '../controls/stores';
import { AdventureImport } from './AdventureImport';
import { BackupImport } from './BackupImport';
import { FileSource, type Source } from './FileSource';
import { SheetPreview } from './SheetPreview';
import { useDestination } from './destination';

type Done = (path: string) => void;

function CharacterImport({ character, onDone }: { character: PortableCharacter; onDone: Done }): ReactNode {
  const library = useStore(Library);
  const newTables = useStore(NewTables);
  const [view, intoField] = useDestination();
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
      {intoField}
    </SheetPreview>
  );
}

export function ImportDialog({ source, onClose }: Closable & { source?: Source }): ReactNode {
  const library = useStore(Library);
  const address = useStore(Address);
  useEffect(() => void library.load(), [library]);
  const done: Done = (path) => {
    onClose();
    address.go(path);
  };
  return (
    <Dialog title="Import" onClose={onClose}>
      <FileSource initial={source}>
        {(file) =>
          file.kind === 'backup' ? (
            <BackupImport backup={file} onDone={done} />
          ) : file.kind === 'adventure' ? (
            <AdventureImport file={file} onDone={done} />
          ) : (
            <CharacterImport character={file} onDone={done} />
          )
        }
      </FileSource>
    </Dialog>
  );
}
