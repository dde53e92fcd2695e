import { Hash } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Rulings, type Subject } from '../../store/play/rulings';
import { LIMITS } from '../../table/model/limits';
import { type Closable, Dialog } from '../controls/Dialog';
import { Form, Submit } from '../controls/Form';
import { NumberField } from '../controls/NumberField';
import { Opener } from '../controls/Opener';
import { useStore } from '../controls/stores';
import { HeldSubject } from '../gm/Opposing';
import { useView } from '../table/open-table';

/** With dice a difficulty is at least 1, and the picker of a small pool shows up to 6. With cards the middle of the ladder is 8. */
const FIELD = {
  dice: { title: 'Another difficulty', submit: 'Set', min: 1, usual: 7 },
  cards: { title: 'Any difficulty', submit: 'Set the difficulty', min: 0, usual: 8 },
};

function NumberDialog({ subject, onClose }: Closable & { subject: Subject }): ReactNode {
  const rulings = useStore(Rulings);
  const { title, submit, min, usual } = FIELD[useView().game];
  const [difficulty, setDifficulty] = useState((subject.entry ?? subject.action)?.difficulty ?? usual);
  return (
    <Dialog title={title} onClose={onClose}>
      <Form onSubmit={async () => (await rulings.judge(subject, difficulty)) && onClose()}>
        <NumberField
          label="Difficulty"
          first
          value={difficulty}
          min={min}
          max={LIMITS.difficulty}
          onChange={setDifficulty}
        />
        <Submit>{submit}</Submit>
      </Form>
    </Dialog>
  );
}

/** For a difficulty that the picker does not show. */
export function OtherDifficulty({ subject }: { subject: Subject }): ReactNode {
  return (
    <Opener
      icon={Hash}
      opens={(onClose) => (
        <HeldSubject subject={subject}>{(held) => <NumberDialog subject={held} onClose={onClose} />}</HeldSubject>
      )}
    >
      Other number
    </Opener>
  );
}
