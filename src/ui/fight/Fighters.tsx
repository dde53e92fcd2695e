import { type ReactNode, useEffect, useRef } from 'react';
import { byId } from '../../table/model/ids';
import type { FightView, SeenFighter } from '../../table/views/fight';
import { useFirstScreen } from '../controls/first-screen';
import { useGameScreens } from '../game/screens';
import { useView } from '../table/open-table';
import { FighterCard } from './FighterCard';
import { turnText } from './turn-text';

interface Props {
  fight: FightView;
  className: string;
  targets?: readonly SeenFighter[];
  onTap?: (fighterId: string) => void;
}

/** Everyone in the fight, in the order of their turns. The acting fighter is kept in view. */
export function Fighters({ fight: { fighters, turnId }, className, targets = [], onTap }: Props): ReactNode {
  const view = useView();
  const isDrawn = useFirstScreen(
    12,
    fighters.findIndex(({ id }) => id === turnId),
  );
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    list.current?.querySelector('[aria-current]')?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [turnId]);
  return (
    <ol
      ref={list}
      aria-label="Order"
      tabIndex={onTap ? undefined : 0}
      className={`relative grid scroll-p-12 gap-x-2 ${className}`}
    >
      {fighters.map((fighter, index) => (
        <li key={fighter.id} className="long-list-row @container min-h-[4.625em] min-w-0 pt-[0.75em]">
          {isDrawn(index) && (
            <FighterCard
              fighter={fighter}
              acting={fighter.id === turnId}
              targeted={targets.includes(fighter)}
              opening={view.game === 'dice' && view.openings.includes(fighter.id)}
              owed={(view.game === 'cards' && byId(view.hands, fighter.id)?.damage) || 0}
              cards={view.game === 'cards' && !fighter.npc}
              onTap={onTap}
            />
          )}
        </li>
      ))}
    </ol>
  );
}

/** The board for the shared screen. */
export function LargeBoard({ fight }: { fight: FightView }): ReactNode {
  // Nobody scrolls a shared screen, so a crowd is drawn smaller.
  const { length } = fight.fighters;
  const size =
    length > 12 ? 'text-[max(1rem,0.5em)]' : length > 6 ? 'text-[max(1rem,0.62em)]' : 'text-[max(1rem,0.8em)]';
  const { RoundCard } = useGameScreens();
  return (
    <div role="group" aria-label="Fight" className="flex max-h-[60%] shrink-0 flex-col px-3 pb-2">
      <div className="flex items-center justify-between gap-3">
        <h2 className="title text-[1.5em]">
          <span className="text-accent">Round {fight.round}</span> · {turnText(fight, { role: 'screen' })}
        </h2>
        {RoundCard && <RoundCard />}
      </div>
      <Fighters fight={fight} className={`grid-cols-[repeat(auto-fill,minmax(10em,1fr))] overflow-y-auto ${size}`} />
    </div>
  );
}
