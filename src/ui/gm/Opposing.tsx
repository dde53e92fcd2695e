import { Swords } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../controls/Button';
import { type Closable, Dialog } from '../controls/Dialog';
import { Form, Submit } from '../controls/Form';
import { Opener } from '../controls/Opener';

// The frame in which each game asks for its own kind of opponent.

export function OpponentOpener({
  opposed,
  opens,
  children,
}: {
  opposed: boolean;
  opens: (onClose: () => void) => ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <Opener icon={Swords} className={opposed ? 'button border-brass text-accent' : 'button'} shortcut="o" opens={opens}>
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
          <Button className="button w-full" onClick={onClear}>
            No opponent
          </Button>
        )}
      </Form>
    </Dialog>
  );
}
