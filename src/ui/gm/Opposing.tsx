import { Swords } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Subject } from '../../store/play/rulings';
import { Button } from '../controls/Button';
import { type Closable, Dialog } from '../controls/Dialog';
import { Form, Submit } from '../controls/Form';
import { Opener } from '../controls/Opener';

// The frame in which each game asks for its own kind of opponent.

export function OpponentOpener({
  subject,
  opposed,
  opens,
  children,
}: {
  subject: Subject;
  opposed: boolean;
  opens: (subject: Subject, onClose: () => void) => ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <Opener
      icon={Swords}
      className={opposed ? 'button border-brass text-accent' : 'button'}
      shortcut="o"
      opens={(onClose) => <HeldSubject subject={subject}>{(held) => opens(held, onClose)}</HeldSubject>}
    >
      {children}
    </Opener>
  );
}

interface Props extends Closable {
  title: string;
  opposed: boolean;
  onOppose: () => unknown;
  onClear: () => unknown;
  children: ReactNode;
}

export function OpponentForm({ title, opposed, onOppose, onClear, onClose, children }: Props): ReactNode {
  return (
    <Dialog title={title} onClose={onClose}>
      <Form onSubmit={onOppose}>
        {children}
        <Submit>Oppose</Submit>
        {opposed && (
          <Button className="button w-full" once onClick={onClear}>
            No opponent
          </Button>
        )}
      </Form>
    </Dialog>
  );
}

/** A dialog is for the subject that it was opened on, wherever the panel has gone since. */
export function HeldSubject({
  subject,
  children,
}: {
  subject: Subject;
  children: (subject: Subject) => ReactNode;
}): ReactNode {
  const [held] = useState(subject);
  return children(held);
}
