import { Megaphone, Repeat } from 'lucide-react';
import type { ReactNode } from 'react';
import { Calls } from '../../store/play/calls';
import { byId } from '../../table/model/ids';
import type { TestCall } from '../../table/model/test-call';
import type { View } from '../../table/view';
import { Button } from '../controls/Button';
import { onDemand } from '../controls/on-demand';
import { Opener } from '../controls/Opener';
import { useSelect, useStore } from '../controls/stores';
import { useView } from '../table/open-table';

const CallDialog = onDemand(async () => (await import('./CallDialog')).CallDialog, { prefetch: true });

/** "Athletics 2", or with cards "Coordination 8". */
function calledName(view: View, { skill, attribute, attributeId, difficulty }: TestCall): string {
  const name = view.game === 'cards' ? byId(view.attributes, attributeId)?.name : skill || attribute;
  return [name, difficulty].filter(Boolean).join(' ');
}

export function CallAgain({ className }: { className?: string }): ReactNode {
  const calls = useStore(Calls);
  const view = useView();
  const last = useSelect(Calls, (all) => all[view.id]);
  const name = last && calledName(view, last);
  return (
    last && (
      <Button
        className={className}
        icon={Repeat}
        label={name ? `Call again: ${name}` : undefined}
        once
        onClick={() => calls.callAgain(last)}
      >
        <span className="min-w-0">
          Call again
          {name && <span className="block truncate text-xs font-normal text-soft">{name}</span>}
        </span>
      </Button>
    )
  );
}

export function CallButtons(): ReactNode {
  return (
    <>
      <Opener icon={Megaphone} shortcut="c" opens={(onClose) => <CallDialog onClose={onClose} />}>
        Call for a test
      </Opener>
      <CallAgain />
    </>
  );
}
