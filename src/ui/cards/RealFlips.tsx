import type { ReactNode } from 'react';
import { resumeAction } from '../../rules/cards/action';
import { cardById } from '../../rules/cards/decks';
import { CardPlay } from '../../store/play/cards';
import { Rulings } from '../../store/play/rulings';
import { cardName } from '../../table/cards/log/names';
import { cardOrNone, openPlay } from '../../table/cards/model/judging';
import type { OpenCardAction } from '../../table/cards/model/table';
import { Button } from '../controls/Button';
import { useStore } from '../controls/stores';
import { CardKeypad } from './CardKeypad';

/** Asks for each card that a play with a real deck turns over. */
export function RealFlips({
  actionId,
  entering: { commitment, turned },
}: {
  actionId: string;
  entering: NonNullable<OpenCardAction['entering']>;
}): ReactNode {
  const cardPlay = useStore(CardPlay);
  const rulings = useStore(Rulings);
  const need = resumeAction(openPlay(commitment, { difficulty: null, opponent: null }), turned.map(cardOrNone));
  const onTable = [...commitment.played, ...turned].filter((id) => id !== null);
  const enter = (card: string | null): Promise<boolean> => cardPlay.enterFlip(actionId, card);
  return (
    <div className="space-y-2 pb-3">
      <p role="status">
        <span className="title block text-lg text-accent">
          {need === 'house' ? 'Flip the house card, and tap it in' : 'Trump! Flip a card, and tap it in'}
        </span>{' '}
        <span className="hint">On the table: {onTable.map((id) => cardName(cardById(id))).join(', ')}</span>
      </p>
      <CardKeypad taken={onTable} suit={commitment.attribute.suit} onTap={enter} />
      <div className="flex gap-1.5 *:flex-1">
        <Button onClick={() => enter(null)}>No card is left</Button>
        <Button onClick={() => rulings.cancel(actionId)}>Cancel</Button>
      </div>
    </div>
  );
}
