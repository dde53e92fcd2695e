import type { ReactNode } from 'react';
import { cardById } from '../../rules/cards/decks';
import { CardPlay } from '../../store/play/cards';
import { Rulings, type Subject } from '../../store/play/rulings';
import { cardName } from '../../table/cards/log/names';
import { uses } from '../../table/cards/model/extras';
import { exchangeCard } from '../../table/cards/model/table';
import { signed } from '../../table/log/phrases';
import { Button } from '../controls/Button';
import { Explain } from '../controls/Explain';
import { useStore } from '../controls/stores';
import { CardFace, Suit } from '../pieces/CardFace';
import { FlipButton } from './FlipButton';
import { useCardView } from './use-plan';

/** The banked cards, each a tap from the subject's target. */
export function DoomBank({ subject }: { subject: Subject }): ReactNode {
  const rulings = useStore(Rulings);
  const { bank } = useCardView();
  return (
    bank.length > 0 && (
      <div role="group" aria-label="Doom bank" className="flex min-w-0 items-center gap-1.5 overflow-x-auto *:shrink-0">
        <Explain term="Doom" says="Spend Doom" />
        {bank.map((id, index) => (
          <Button
            key={`${id} ${index}`}
            className="chip"
            label={`Spend the ${cardName(cardById(id))}`}
            once
            onClick={() => rulings.spendDoom(subject, id)}
          >
            <Suit suit={cardById(id).suit} className="size-5 rounded-full bg-ivory p-[3px]" />
            {signed(cardById(id).value)}
          </Button>
        ))}
      </div>
    )
  );
}

/** The round's exchange card, or for the GM the way to flip one that is missing. */
export function ExchangeCard(): ReactNode {
  const cardPlay = useStore(CardPlay);
  const view = useCardView();
  const { fight, gm } = view;
  const card = exchangeCard(view);
  if (!fight || !uses(view, 'exchange')) return null;
  if (card)
    return (
      <Explain
        term="Exchange"
        says={`Exchange ${signed(cardById(card).value)}`}
        className="shrink-0 text-[0.75em] leading-tight text-soft"
      >
        <span aria-hidden className="w-[2.75em]">
          <CardFace card={cardById(card)} />
        </span>
        <span>
          Exchange <b className="title block text-[1.5em] text-accent">{signed(cardById(card).value)}</b>
        </span>
      </Explain>
    );
  if (!gm) return null;
  return (
    <FlipButton
      className="button max-w-32 border-brass"
      onFlip={(flipped) => cardPlay.flipExchange(fight.round, flipped)}
    >
      Flip the exchange card
    </FlipButton>
  );
}
