import { type ReactNode, useState } from 'react';
import { DECKS } from '../../rules/cards/decks';
import { capitalised } from '../../table/log/phrases';
import { Button } from '../controls/Button';
import { cardLabel, Suit } from '../pieces/CardFace';
import { useCardView } from './use-plan';

const AURA_MARKS = { positive: '+', neutral: '', negative: '−' };
const KEYS = 'grid grid-cols-[repeat(auto-fit,minmax(44px,1fr))] gap-1';

/** Taps in a card of a real deck: a suit, then a value. Cards that look alike share a key. */
export function CardKeypad({
  taken,
  suit: suggested,
  onTap,
}: {
  taken: readonly (string | null)[];
  suit?: string;
  onTap: (card: string) => unknown;
}): ReactNode {
  const { cards } = DECKS[useCardView().deck];
  const suits = [...new Set(cards.map(({ suit }) => suit))];
  const [picked, setPicked] = useState<string>();
  const suit = suits.find((each) => each === (picked ?? suggested)) ?? suits[0];
  const inSuit = cards.filter((card) => card.suit === suit);
  // A key whose cards are all on the table stays in its place, so that no other slides under the finger.
  const keys = [...new Map(inSuit.map((card) => [cardLabel(card), card]))].map(([label, card]) => ({
    label,
    card,
    free: inSuit.findLast((copy) => cardLabel(copy) === label && !taken.includes(copy.id)),
  }));
  return (
    <div role="group" aria-label="Tap in a card" className="space-y-1">
      <div className={KEYS}>
        {suits.map((each) => (
          <Button
            key={each}
            className="button px-0"
            label={capitalised(each)}
            title={capitalised(each)}
            pressed={each === suit}
            onClick={() => setPicked(each)}
          >
            <Suit plain suit={each} className="size-6" />
          </Button>
        ))}
      </div>
      <div className={KEYS}>
        {keys.map(({ label, card, free }) => (
          <Button
            key={label}
            className="button gap-0.5 bg-ivory px-0 text-lg font-bold text-brass-ink"
            label={label}
            inactive={!free}
            once
            onClick={() => free && onTap(free.id)}
          >
            {card.value}
            <sup className="text-xs">{AURA_MARKS[card.aura]}</sup>
          </Button>
        ))}
      </div>
    </div>
  );
}
