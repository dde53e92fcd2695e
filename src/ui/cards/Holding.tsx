import type { ReactNode } from 'react';
import { cardById } from '../../rules/cards/decks';
import { CardPlay } from '../../store/play/cards';
import { type Hand as HandState, handLimit } from '../../table/cards/model/table';
import { Button } from '../controls/Button';
import { onDemand } from '../controls/on-demand';
import { Opener } from '../controls/Opener';
import { useStore } from '../controls/stores';
import { CardBack } from '../pieces/CardFace';
import { CardKeypad } from './CardKeypad';
import { Hand } from './Hand';
import { useCardView } from './use-plan';

const DiscardDialog = onDemand(async () => (await import('./DiscardDialog')).DiscardDialog, { prefetch: true });

function Piles(): ReactNode {
  const { drawCount, discard, bank } = useCardView();
  return (
    <Opener className="button quiet relative shrink-0 px-1.5" opens={(onClose) => <DiscardDialog onClose={onClose} />}>
      <CardBack className="w-6 resting:max-sm:hidden" />
      <span className="text-left text-xs">
        <span className="block">Deck {drawCount}</span> <span className="block">Discards {discard.length}</span>{' '}
        {bank.length > 0 && (
          <span className="block text-accent">Doom {bank.map((id) => cardById(id).value).join(', ')}</span>
        )}
      </span>
    </Opener>
  );
}

interface Props {
  hand: HandState;
  headline: ReactNode;
  detail: string;
  chosen: string[];
  trumpSuit?: string;
  onTap: (card: string) => void;
  /** A line above the cards. */
  children?: ReactNode;
}

/** A hand to choose from, or for a real deck the keys to tap cards in with. */
export function Holding({ hand, headline, detail, chosen, trumpSuit, onTap, children }: Props): ReactNode {
  const { realDeck } = useCardView();
  return (
    <div data-asked={hand.damage > 0 || realDeck || undefined} className="flex flex-wrap items-center gap-x-2">
      <p className="min-w-0 flex-1 basis-36 resting:sr-only">
        <span className="title line-clamp-2 text-lg">{headline}</span> <span className="hint block">{detail}</span>
      </p>
      {!realDeck && <Piles />}
      {children}
      <div className="w-full space-y-1 resting:order-first resting:flex-1 resting:basis-[228px]">
        {realDeck && <CardKeypad taken={chosen} suit={trumpSuit} onTap={onTap} />}
        {(!realDeck || chosen.length > 0) && (
          <Hand cards={realDeck ? chosen : hand.cards} chosen={chosen} trumpSuit={trumpSuit} onTap={onTap} />
        )}
      </div>
    </div>
  );
}

/** For a hand that came up short when no card was left. */
export function DrawButton({ hand }: { hand: HandState }): ReactNode {
  const cardPlay = useStore(CardPlay);
  const { realDeck } = useCardView();
  return (
    !realDeck &&
    hand.cards.length < handLimit(hand) && (
      <Button once onClick={() => cardPlay.refill(hand.id)}>
        Draw
      </Button>
    )
  );
}
