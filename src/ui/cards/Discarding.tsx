import type { ReactNode } from 'react';
import { cardById } from '../../rules/cards/decks';
import { cheapestDiscard, coversDamage, worth } from '../../rules/cards/hand';
import { CardPlay } from '../../store/play/cards';
import { type Hand, handLimit } from '../../table/cards/model/table';
import { toggled } from '../../table/model/ids';
import { MainButton } from '../controls/MainButton';
import { useSelect, useStore } from '../controls/stores';
import { DrawButton, Holding } from './Holding';
import { useCardView } from './use-plan';

export function Discarding({ hand }: { hand: Hand }): ReactNode {
  const cardPlay = useStore(CardPlay);
  const { realDeck, fight } = useCardView();
  const suggested = fight ? cheapestDiscard(hand.cards.map(cardById), hand.damage).map(({ id }) => id) : [];
  const chosen =
    useSelect(CardPlay, ({ discarding }) => discarding[hand.id])?.filter(
      (card) => realDeck || hand.cards.includes(card),
    ) ?? suggested;
  const cards = chosen.map(cardById);
  const covered = cards.length > 0 && coversDamage(cards, hand.damage, realDeck ? handLimit(hand) : hand.cards.length);
  return (
    <>
      <Holding
        hand={hand}
        headline={<span className="text-bad">{hand.damage} damage</span>}
        detail={`Discard cards worth that much, or the whole hand. Chosen: ${worth(cards)}`}
        chosen={chosen}
        onTap={(card) => cardPlay.chooseDiscards(hand.id, toggled(chosen, card))}
      />
      <div className="tray-foot">
        <DrawButton hand={hand} />
        <MainButton standsFor={hand.damage} inactive={!covered} onClick={() => cardPlay.takeWounds(hand.id, chosen)}>
          Discard
        </MainButton>
      </div>
    </>
  );
}
