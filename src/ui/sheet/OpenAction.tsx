import { MessageSquareQuote, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Rulings } from '../../store/play/rulings';
import { isUnspoken, type SeenAction } from '../../table/view';
import { Button } from '../controls/Button';
import { Opener } from '../controls/Opener';
import { useStore } from '../controls/stores';
import { useView } from '../table/open-table';

export function DeclareButton({ opens }: { opens: (onClose: () => void) => ReactNode }): ReactNode {
  return (
    <Opener
      className="button shrink-0"
      icon={MessageSquareQuote}

      shortcut="d"
      opens={opens}
    >
      <span className="@max-sm:sr-only">Declare</span>
    </Opener>
  );
}

/** What has been said and ruled of a character's open action, shown above their dice or hand. */
export function OpenAction({
  action,
  facts,
}: {
  action: SeenAction;
  facts: (string | false | null | undefined)[];
}): ReactNode {
  const rulings = useStore(Rulings);
  const { gm } = useView();
  const waiting = action.stage === 'declared';
  // The GM has the same in the queue and the picker, and a line that came and went here would move the picker.
  if (gm && isUnspoken(action)) return null;
  return (
    <div role="status" className="flex items-center gap-1 rounded-lg border-l-4 border-brass bg-black/20 pl-3">
      <p className="min-w-0 flex-1 py-1.5 pr-2 text-sm">
        {action.words && <span className="line-clamp-2 italic">“{action.words}” </span>}
        <span className="line-clamp-2 text-accent">
          {[waiting && 'Waiting for the GM', ...facts].filter(Boolean).join(' · ') || 'The GM is ready'}
        </span>
      </p>
      {waiting && (
        <Button className="button quiet" icon={X} label="Withdraw" onClick={() => rulings.cancel(action.id)} />
      )}
    </div>
  );
}
