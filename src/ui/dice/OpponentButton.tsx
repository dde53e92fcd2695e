import type { ReactNode } from 'react';
import type { Subject } from '../../store/play/rulings';
import type { DiceAction, Opponent } from '../../table/dice/model/action';
import { byId } from '../../table/model/ids';
import { onDemand } from '../controls/on-demand';
import { OpponentOpener } from '../gm/Opposing';
import { useDiceView } from './use-plan';

const OpponentDialog = onDemand(async () => (await import('./OpponentDialog')).OpponentDialog, { prefetch: true });

function opponentOf({ entry, action }: Subject, actions: readonly DiceAction[]): Opponent | null {
  return (entry?.kind === 'roll' ? entry.opponent : byId(actions, action?.id)?.opponent) ?? null;
}

export function OpponentButton({ subject }: { subject: Subject }): ReactNode {
  const { actions } = useDiceView();
  return (
    <OpponentOpener
      subject={subject}
      opposed={opponentOf(subject, actions) !== null}
      opens={(held, onClose) => <OpponentDialog subject={held} current={opponentOf(held, actions)} onClose={onClose} />}
    >
      Opponent
    </OpponentOpener>
  );
}
