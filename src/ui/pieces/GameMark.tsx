import type { ReactNode } from 'react';
import { cardById } from '../../rules/cards/decks';
import type { Game } from '../../table/model/game';
import { CardFace } from './CardFace';
import { Die } from './Die';

export const GAME_NAMES: Record<Game, string> = { dice: 'Dice game', cards: 'Card game' };

export function GameMark({ game }: { game: Game }): ReactNode {
  return (
    <span className="grid size-11 shrink-0 place-items-center">
      {game === 'dice' ? (
        <Die sides={12} face={12} className="size-11" />
      ) : (
        <CardFace card={cardById('playing:hearts:6:1')} className="w-8 -rotate-6" />
      )}
    </span>
  );
}
