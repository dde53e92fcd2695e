import type { ReactNode } from 'react';
import { cardById } from '../../rules/cards/decks';
import { counted } from '../../table/log/phrases';
import { type Closable, Dialog } from '../controls/Dialog';
import { Explain } from '../controls/Explain';
import { CardFace, cardLabel } from '../pieces/CardFace';
import { useCardView } from './use-plan';

export function DiscardDialog({ onClose }: Closable): ReactNode {
  const { discard, drawCount, bank } = useCardView();
  return (
    <Dialog title="Discard pile" wide onClose={onClose}>
      <p className="hint">
        {counted(discard.length, 'card')}, latest first. They are shuffled into a new deck when the {drawCount} left run
        out.
      </p>
      {bank.length > 0 && <Explain term="Doom" says={`The GM holds ${counted(bank.length, 'Doom card')}`} />}
      <ul tabIndex={0} aria-label="Discards" className="grid grid-cols-[repeat(auto-fill,minmax(3.5rem,1fr))] gap-2">
        {discard.map(cardById).map((card) => (
          <li key={card.id}>
            <CardFace card={card} />
            <span className="sr-only">{cardLabel(card)}</span>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
