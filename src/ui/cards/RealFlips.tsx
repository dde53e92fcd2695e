import { Delete } from 'lucide-react';
import type { ReactNode } from 'react';
import { resumeAction } from '../../rules/cards/action';
import { cardById } from '../../rules/cards/decks';
import { Actions } from '../../store/play/actions';
import { CardPlay } from '../../store/play/cards';
import { cardName } from '../../table/cards/log/names';
import type { OpenCardAction } from '../../table/cards/model/action';
import { cardOrNone, openPlay } from '../../table/cards/model/judging';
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
  const actions = useStore(Actions);
  const cardPlay = useStore(CardPlay);

  const need = resumeAction(openPlay(commitment, null, null), turned.map(cardOrNone));
  const onTable = [...commitment.played, ...turned].filter((id) => id !== null);
  const enter = (card: string | null): Promise<boolean> => cardPlay.enterFlip(actionId, card);
  return (
    <div className="space-y-2 pb-3">
      <p role="status" className="title text-lg text-accent">
        {need === 'house' ? 'Flip the house card, and tap it in' : 'Trump! Flip a card, and tap it in'}
      </p>
      <div className="flex gap-1.5 *:flex-auto">
        <Button
          icon={Delete}
          label="Remove the last flip"
          inactive={turned.length === 0}
          onClick={() => cardPlay.dropFlip(actionId)}
        />
        <Button once onClick={() => enter(null)}>
          No card is left
        </Button>
        <Button once onClick={() => actions.stopEntering(actionId)}>
          Cancel
        </Button>
      </div>
      <CardKeypad taken={onTable} suit={commitment.attribute.suit} onTap={enter} />
      {/* On a phone Play was here, so however late its second tap comes, that finds no button. */}
      <p role="status" className="hint flex min-h-12 items-center">
        On the table: {onTable.map((id) => cardName(cardById(id))).join(', ')}
      </p>
    </div>
  );
}
