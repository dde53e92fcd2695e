import { type ReactNode, startTransition, useState } from 'react';
import { Button, type ButtonProps } from './Button';

interface Props extends ButtonProps {
  opens: (onClose: () => void) => ReactNode;
  /** Draws the dialog without holding up the page. Not for one that opens on a field: iOS shows its keyboard only within the tap. */
  deferred?: boolean;
}

/** A button and the dialog that it opens. */
export function Opener({ opens, deferred, ...button }: Props): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button
        aria-haspopup="dialog"
        {...button}
        onClick={() => (deferred ? startTransition(() => setOpen(true)) : setOpen(true))}
      />
      {open && opens(() => setOpen(false))}
    </>
  );
}
