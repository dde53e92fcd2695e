import type { ReactNode } from 'react';
import { Button, type ButtonProps } from './Button';

/** Roll, Play or Discard. A second tap within a moment only skips the story on the stage. */
export function MainButton(props: ButtonProps): ReactNode {
  return <Button once data-main className="button primary main" {...props} />;
}
