import { Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { Advancing } from '../../store/table/advancing';
import type { Entry } from '../../table/entry';
import { isolated } from '../../table/log/phrases';
import { Button } from '../controls/Button';
import { useStore } from '../controls/stores';
import { PlainLine } from './PlainLine';

/** A player's changes to their scores, which only the GM reads. */
export function ScoreLine({ entry, stands }: { entry: Entry; stands: boolean }): ReactNode {
  const advancing = useStore(Advancing);
  return (
    <div className="flex flex-wrap items-center border-b bg-ink/5 px-1.5">
      <p className="min-w-0 flex-1 basis-40 p-2.5">
        <PlainLine entry={entry} />
      </p>
      {stands && (
        <Button
          once
          className="button quiet ml-auto"
          icon={Undo2}
          label={`Revert ${isolated(entry.name)}’s scores`}
          onClick={() => advancing.revertScores(entry)}
        >
          Revert
        </Button>
      )}
    </div>
  );
}
