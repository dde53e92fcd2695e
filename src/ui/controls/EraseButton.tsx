import type { ReactNode } from 'react';
import { Button } from './Button';
import { type Closable, Dialog } from './Dialog';
import { Opener } from './Opener';

interface Erasing {
  name: string;
  erase: () => Promise<unknown>;
  children: ReactNode;
}

/** Asks before erasing, which has no Undo. `children` say what goes. */
export function EraseDialog({ name, erase, children, onClose }: Erasing & Closable): ReactNode {
  return (
    <Dialog title={`Erase ${name}?`} onClose={onClose}>
      {children}
      <Button className="button w-full border-bad text-bad" once onClick={erase}>
        Erase for good
      </Button>
    </Dialog>
  );
}

export function EraseButton(erasing: Erasing): ReactNode {
  return (
    <Opener
      className="button quiet text-bad"
      label={`Erase ${erasing.name}`}
      opens={(onClose) => <EraseDialog {...erasing} onClose={onClose} />}
    >
      Erase
    </Opener>
  );
}
