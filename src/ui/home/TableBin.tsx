import type { ReactNode } from 'react';
import { Library, type TableSummary } from '../../store/library/library';
import { nameOf } from '../../table/model/names';
import { Button } from '../controls/Button';
import { Dialog } from '../controls/Dialog';
import { Opener } from '../controls/Opener';
import { useStore } from '../controls/stores';

export function TableBin({ tables }: { tables: TableSummary[] }): ReactNode {
  const library = useStore(Library);
  return (
    <ul className="space-y-1">
      {tables.map((table) => (
        <li key={table.id} className="flex items-center gap-2">
          <span className="flex-1 truncate">{nameOf(table)}</span>
          <Button label={`Restore ${nameOf(table)}`} onClick={() => library.restore(table.id)}>
            Restore
          </Button>
          <Opener
            className="button quiet text-bad"
            label={`Erase ${nameOf(table)}`}
            opens={(onClose) => (
              <Dialog title={`Erase ${nameOf(table)}?`} onClose={onClose}>
                <p>Its characters and its log leave this device. This alone cannot be undone.</p>
                <Button className="button w-full border-bad text-bad" onClick={() => library.erase(table.id)}>
                  Erase for good
                </Button>
              </Dialog>
            )}
          >
            Erase
          </Opener>
        </li>
      ))}
    </ul>
  );
}
