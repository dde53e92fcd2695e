import { MessageSquareQuote, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { send } from '../../store/table';
import { isUnspoken, type SeenAction } from '../../table/view';
import { Button } from '../controls/Button';
import { onDemand } from '../controls/on-demand';
import { Opener } from '../controls/Opener';
import type { DeclareProps } from '../gm/DeclareDialog';
import { loadLater } from '../later';
import { useView } from '../table/open-table';

const DeclareDialog = onDemand(loadLater, (later) => later.DeclareDialog);

export function DeclareButton(props: Omit<DeclareProps, 'onClose'> & { inactive?: boolean }): ReactNode {
  return (
    <Opener
      className="button shrink-0"
      icon={MessageSquareQuote}
      inactive={props.inactive}
      shortcut="d"
      opens={(onClose) => <DeclareDialog {...props} onClose={onClose} />}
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
        <Button
          className="button quiet"
          icon={X}
          label="Withdraw"
          onClick={() => send({ type: 'cancel', actionId: action.id })}
        />
      )}
    </div>
  );
}
