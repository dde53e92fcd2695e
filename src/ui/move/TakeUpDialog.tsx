import { FileKey } from 'lucide-react';
import type { ReactNode } from 'react';
import { Moves } from '../../store/library/moves';
import { OpenTable } from '../../store/table/open-table';
import type { Custody } from '../../store/table/session';
import { Button } from '../controls/Button';
import { type Closable, Dialog } from '../controls/Dialog';
import { useSelect, useStore } from '../controls/stores';

export function TakeUpDialog({
  tableId,
  custody,
  onClose,
}: Closable & { tableId: string; custody: Custody }): ReactNode {
  const moves = useStore(Moves);
  const name = useSelect(OpenTable, ({ view }) => view?.name ?? '');
  return (
    <Dialog title="Take up this copy?" onClose={onClose}>
      {custody.state === 'arrived' ? (
        <p>
          This copy is whole, but the other device never said that it had stopped. Look at the table there, and take
          this one up only if that one is read-only or lost.
        </p>
      ) : (
        <p>
          Do this only if the other device is lost, or the table never reached it. This copy has nothing that was played
          there. To bring that back, use <b>Continue on another device</b> on that device.
        </p>
      )}
      <p className="hint">If both get played, nothing is overwritten: when they meet, you choose between them.</p>
      <div className="grid gap-2">
        <Button className="button primary" once onClick={() => moves.takeUp(tableId)}>
          Run the table here
        </Button>
        {custody.went?.to === null && (
          <Button icon={FileKey} once onClick={() => moves.saveFileAgain(tableId, name)}>
            Save the file again
          </Button>
        )}
      </div>
    </Dialog>
  );
}
