import { Hash } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Rulings, type Subject } from '../../store/play/rulings';
import type { DiceAction, Opponent } from '../../table/dice/model/action';
import { byId } from '../../table/model/ids';
import { LIMITS } from '../../table/model/limits';
import { type Closable, Dialog } from '../controls/Dialog';
import { Form, Submit } from '../controls/Form';
import { NumberField } from '../controls/NumberField';
import { Opener } from '../controls/Opener';
import { useStore } from '../controls/stores';
import { HeldSubject, OpponentOpener } from '../gm/Opposing';
import { OpponentDialog } from './OpponentDialog';
import { useDiceView } from './use-plan';

function OtherDialog({ subject, onClose }: Closable & { subject: Subject }): ReactNode {
  const rulings = useStore(Rulings);
  const [difficulty, setNumber] = useState(13);
  return (
    <Dialog title="Another difficulty" onClose={onClose}>
      <Form onSubmit={async () => (await rulings.judge(subject, difficulty)) && onClose()}>
        <NumberField label="Difficulty" first value={difficulty} min={1} max={LIMITS.difficulty} onChange={setNumber} />
        <Submit>Set</Submit>
      </Form>
    </Dialog>
  );
}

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

export function OtherDifficulty({ subject }: { subject: Subject }): ReactNode {
  return (
    <Opener
      icon={Hash}
      opens={(onClose) => (
        <HeldSubject subject={subject}>{(held) => <OtherDialog subject={held} onClose={onClose} />}</HeldSubject>
      )}
    >
      Other number
    </Opener>
  );
}
