import { type ReactNode, useState } from 'react';
import { Button, type ButtonProps } from './Button';

interface Props extends ButtonProps {
  opens: (onClose: () => void) => ReactNode;
}

/** A button and the dialog that it opens. */
export function Opener({ opens, ...button }: Props): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button once aria-haspopup="dialog" {...button} onClick={() => setOpen(true)} />
      {open && opens(() => setOpen(false))}
    </>
  );
}
