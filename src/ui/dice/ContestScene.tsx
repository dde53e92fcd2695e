import { Crown } from 'lucide-react';
import type { ReactNode } from 'react';
import { standingText } from '../../table/dice/log/contest-text';
import { type ContestEntry, ranking } from '../../table/dice/model/contest';
import type { SceneProps } from '../game/screens';
import { Figure } from '../stage/Figure';
import { PoolScene } from './PoolScene';
import { stagedIn, valueSoFar } from './story';

/** The rolls side by side, highest first. */
export function ContestScene({
  entry,
  beat,
  done,
  live,
  landed,
}: Omit<SceneProps, 'answerOnly'> & { entry: ContestEntry }): ReactNode {
  const staged = stagedIn(entry);
  const more = ranking(entry.contestants).length - staged.length;
  const won = done && entry.outcome === 'success';
  return (
    <div className="flex min-w-0 flex-1 flex-col self-stretch justify-center">
      <ol aria-label="Ranking" className="flex flex-1 divide-x divide-line empty:hidden">
        {staged.map(({ id, name, side }, index) => (
          <li key={id} className="flex min-w-0 flex-1 flex-col px-1">
            <div className="flex flex-1 items-center pr-1">
              <PoolScene {...{ side, beat, live, done }} />
              <Figure inline value={done ? side.value : valueSoFar(side, landed)} unit="" live={live} done={done} />
            </div>{' '}
            <p className="flex items-center justify-center gap-1 text-[0.8em] text-soft">
              {won && index === 0 && <Crown aria-hidden className="size-[1.1em] shrink-0 text-accent" />}
              <span className="truncate">{name}</span>
            </p>
          </li>
        ))}
      </ol>
      <p
        className={`title shrink-0 truncate text-center leading-tight ${done ? '' : 'invisible'} ${entry.struck ? 'line-through' : ''}`}
      >
        {standingText(entry)}{' '}
        {more > 0 && <span className="font-sans text-[0.8em] font-normal text-soft">· {more} more in the log</span>}
      </p>
    </div>
  );
}
