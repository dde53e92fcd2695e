import type { ReactNode } from 'react';
import { Button, type ButtonProps } from '../controls/Button';
import { Dialog } from '../controls/Dialog';
import { Opener } from '../controls/Opener';
import { CardKeypad } from './CardKeypad';
import { useCardView } from './use-plan';

/** Flips one card: the app's next, which is null, or with a real deck the one that is tapped in. */
export function FlipButton({
  onFlip,
  ...button
}: ButtonProps & { onFlip: (card: string | null) => Promise<boolean> }): ReactNode {
  if (!useCardView().realDeck) return <Button {...button} once onClick={() => onFlip(null)} />;
  return (
    <Opener
      {...button}
      opens={(onClose) => (
        <Dialog title="Flip a card, and tap it in" onClose={onClose}>
          <CardKeypad taken={[]} onTap={async (card) => (await onFlip(card)) && onClose()} />
        </Dialog>
      )}
    />
  );
}
