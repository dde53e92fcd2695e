import { type ReactNode, useState } from 'react';
import { Button, type ButtonProps } from './Button';

/** A button and the dialog that it opens. */
export function Opener({ opens, ...button }: ButtonProps & { opens: (onClose: () => void) => ReactNode }): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button aria-haspopup="dialog" {...button} onClick={() => setOpen(true)} />
      {open && opens(() => setOpen(false))}
    </>
  );
}
