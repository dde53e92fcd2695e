import type { ReactNode } from 'react';
import { cardById } from '../../rules/cards/decks';
import { Button } from '../controls/Button';
import { CardFace, cardLabel } from '../pieces/CardFace';

interface Props {
  cards: readonly string[];
  chosen: readonly string[];
  trumpSuit: string | undefined;
  onTap: (card: string) => void;
}

const MOST_FANNED = 6;

/** Cards overlap down to a finger's width each, and then take a second row. */
export function Hand({ cards, chosen, trumpSuit, onTap }: Props): ReactNode {
  return (
    <div
      role="group"
      aria-label="Hand"
      className="mx-auto grid grid-cols-[repeat(auto-fit,minmax(44px,1fr))] gap-y-3 pt-3 pr-[24px] pb-2.5 resting:pt-0 resting:pr-[6px]"
      style={{ maxWidth: cards.length * 60 + 24 }}
    >
      {cards.map((id, index) => {
        const card = cardById(id);
        const trump = card.suit === trumpSuit;
        const order = chosen.indexOf(id);
        const off = cards.length > MOST_FANNED ? 0 : index - (cards.length - 1) / 2;
        return (
          <Button
            key={id}
            label={`${cardLabel(card)}${trump ? ', trump' : ''}`}
            pressed={order >= 0}
            className="relative w-[68px] resting:w-[50px] origin-bottom rounded-md aria-pressed:ring-3 aria-pressed:ring-white aria-pressed:ring-offset-2 aria-pressed:ring-offset-ground motion-safe:transition-transform"
            style={{ transform: `translateY(${off ** 2 * 1.5 - (order >= 0 ? 9 : 0)}px) rotate(${off * 3}deg)` }}
            onClick={() => onTap(id)}
          >
            <CardFace card={card} trump={trump} />
            {order >= 0 && chosen.length > 1 && (
              <span className="absolute -top-2 -left-1 size-5 rounded-full bg-brass text-xs leading-5 font-bold text-brass-ink">
                {order + 1}
              </span>
            )}
          </Button>
        );
      })}
    </div>
  );
}
