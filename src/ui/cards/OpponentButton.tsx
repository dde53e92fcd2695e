import type { ReactNode } from 'react';
import type { Subject } from '../../store/play/rulings';
import { onDemand } from '../controls/on-demand';
import { OpponentOpener } from '../gm/Opposing';
import { useOpposed } from './use-opposed';

const OpponentDialog = onDemand(async () => (await import('./OpponentDialog')).OpponentDialog, { prefetch: true });

export function OpponentButton({ subject }: { subject: Subject }): ReactNode {
  const { current } = useOpposed(subject);
  return (
    <OpponentOpener
      subject={subject}
      opposed={current !== null}
      opens={(held, onClose) => <OpponentDialog subject={held} onClose={onClose} />}
    >
      Opponent{typeof current?.value === 'number' && ` +${current.value}`}
    </OpponentOpener>
  );
}
