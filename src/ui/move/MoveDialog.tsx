import { FileKey } from 'lucide-react';
import type { ReactNode } from 'react';
import { Moves } from '../../store/library/moves';
import { Button } from '../controls/Button';
import { type Closable, Dialog } from '../controls/Dialog';
import { onDemand } from '../controls/on-demand';
import { Section } from '../controls/Section';
import { useStore } from '../controls/stores';
import { useView } from '../table/open-table';

const ByLink = onDemand(async () => (await import('./ByLink')).ByLink);

function MoveByFile({ onClose }: Closable): ReactNode {
  const moves = useStore(Moves);
  const { id, name } = useView();
  return (
    <Section title="By a file">
      <p className="hint">
        Import the file on the other device. Unlike a backup, it holds the table’s keys: whoever has it can run the
        table as you. Delete it afterwards.
      </p>
      <Button
        className="button w-full"
        icon={FileKey}
        once
        onClick={() => moves.moveByFile(id, name).then((moved) => moved && onClose())}
      >
        Move by a file
      </Button>
    </Section>
  );
}

export function MoveDialog({ onClose }: Closable): ReactNode {
  const { id } = useView();
  return (
    <Dialog title="Continue on another device" onClose={onClose}>
      <p>The whole table moves, with its players’ seats. This device keeps a read-only copy until it comes back.</p>
      <ByLink tableId={id}>
        <MoveByFile onClose={onClose} />
      </ByLink>
    </Dialog>
  );
}
