import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { Backups } from '../../store/backup/backups';
import { Library, type TableSummary } from '../../store/library/library';
import { nameOf } from '../../table/model/names';
import { Button } from '../controls/Button';
import { EraseButton, EraseDialog } from '../controls/EraseButton';
import { useSelect, useStore } from '../controls/stores';

export function TableBin({ tables }: { tables: TableSummary[] }): ReactNode {
  const library = useStore(Library);
  return (
    <ul className="space-y-1">
      {tables.map((table) => (
        <li key={table.id} className="flex flex-wrap items-center justify-end gap-2">
          <span className="flex-1 basis-28 truncate">{nameOf(table)}</span>
          <Button label={`Restore ${nameOf(table)}`} once onClick={() => library.restore(table.id)}>
            Restore
          </Button>
          <EraseButton name={nameOf(table)} erase={() => library.erase(table.id)}>
            <p>Its characters and its log leave this device. This cannot be undone.</p>
          </EraseButton>
        </li>
      ))}
    </ul>
  );
}

/** Moving a table to the bin is a write, so a full device offers to erase it outright. */
export function NoRoomInBin(): ReactNode {
  const library = useStore(Library);
  const backups = useStore(Backups);
  const table = useSelect(Library, ({ unbinnable }) => unbinnable);
  return (
    table && (
      <EraseDialog name={nameOf(table)} erase={() => library.erase(table.id)} onClose={() => library.keepUnbinnable()}>
        <p>This device is too full to move it to the bin. Erasing it frees its space now, and cannot be undone.</p>
        <Button className="button w-full" icon={Download} once onClick={() => backups.backUp(table.id)}>
          Back up first
        </Button>
      </EraseDialog>
    )
  );
}
