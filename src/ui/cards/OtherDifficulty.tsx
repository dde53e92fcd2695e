import { Hash } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { LEVEL } from '../../rules/cards/ladder';
import { Rulings, type Subject } from '../../store/play/rulings';
import { LIMITS } from '../../table/model/limits';
import { type Closable, Dialog } from '../controls/Dialog';
import { Form, Submit } from '../controls/Form';
import { NumberField } from '../controls/NumberField';
import { Opener } from '../controls/Opener';
import { useStore } from '../controls/stores';
import { HeldSubject } from '../gm/Opposing';

function NumberDialog({ subject, start, onClose }: Closable & { subject: Subject; start: number }): ReactNode {
  const rulings = useStore(Rulings);
  const [difficulty, setDifficulty] = useState(start);
  return (
    <Dialog title="Any difficulty" onClose={onClose}>
      <Form onSubmit={async () => (await rulings.judge(subject, difficulty)) && onClose()}>
        <NumberField
          label="Difficulty"
          first
          value={difficulty}
          min={0}
          max={LIMITS.difficulty}
          onChange={setDifficulty}
        />
        <Submit>Set the difficulty</Submit>
      </Form>
    </Dialog>
  );
}

/** For a number between the levels, or beyond them. */
export function OtherDifficulty({ subject }: { subject: Subject }): ReactNode {
  const difficulty = (subject.entry ?? subject.action)?.difficulty ?? null;

  return (
    <Opener
      icon={Hash}
      opens={(onClose) => (
        <HeldSubject subject={subject}>
          {(held) => <NumberDialog subject={held} start={difficulty ?? 2 * LEVEL} onClose={onClose} />}
        </HeldSubject>
      )}
    >
      Other number
    </Opener>
  );
}
