import { Check, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Rulings, type Subject } from '../../store/play/rulings';
import { percent } from '../../table/log/phrases';
import { Button } from '../controls/Button';
import { useStore } from '../controls/stores';

export interface Rung {
  difficulty: number;
  name?: string;
  about?: ReactNode;
  /** The chance of an action to come, or whether one already made would succeed. Undefined if unknown. */
  prospect: number | boolean | undefined;
}

function Prospect({ prospect }: Pick<Rung, 'prospect'>): ReactNode {
  if (typeof prospect !== 'boolean')
    return (
      <span className="text-xs font-normal whitespace-nowrap">
        {prospect === undefined ? '\u00a0' : percent(prospect)}
      </span>
    );
  const Icon = prospect ? Check : X;
  return <Icon role="img" aria-label={prospect ? 'succeeds' : 'fails'} className="size-4" />;
}

function Face({ difficulty, name, about, prospect }: Rung): ReactNode {
  if (!about) {
    return (
      <>
        {name && <span className="max-w-full truncate text-[0.625rem] font-normal tracking-tight">{name}</span>}{' '}
        <span className="title text-lg leading-5">{difficulty}</span> <Prospect prospect={prospect} />
      </>
    );
  }
  return (
    <>
      <span className="flex w-full items-center gap-1.5">
        <span className="title truncate text-base">{name}</span>{' '}
        <span className="title mr-auto text-base">{difficulty}</span> <Prospect prospect={prospect} />
      </span>{' '}
      <span className="text-xs font-normal">{about}</span>
    </>
  );
}

const ROW = 'grid grid-cols-6 gap-1';

/** The GM's difficulties. A second tap on the chosen one clears it. */
export function Ladder({ rungs, subject }: { rungs: Rung[]; subject: Subject }): ReactNode {
  const chosen = (subject.entry ?? subject.action)?.difficulty;
  const rulings = useStore(Rulings);
  const described = rungs.some(({ about }) => Boolean(about));
  const grid = described
    ? 'grid grid-cols-[repeat(auto-fit,minmax(min(max(10.5rem,30%),100%),1fr))] gap-1.5'
    : `${ROW} ${rungs.length > 6 ? '@xl:grid-cols-12' : ''}`;
  return (
    <div role="group" aria-label="Difficulty" className={grid}>
      {rungs.map((rung, index) => (
        <Button
          key={rung.difficulty}
          className={`button min-w-0 flex-col ${described ? 'items-start justify-start gap-0.5 px-2.5 py-2 text-left' : 'gap-0 px-0 py-1.5'}`}
          pressed={rung.difficulty === chosen}
          shortcut={rung.name ? String(index + 1) : rung.difficulty < 10 ? String(rung.difficulty) : undefined}
          onClick={() => rulings.judge(subject, rung.difficulty === chosen ? null : rung.difficulty)}
        >
          {!rung.name && <span className="sr-only">Difficulty </span>}
          <Face {...rung} />
        </Button>
      ))}
    </div>
  );
}

/** A player's chance at each difficulty. It always leaves opposition out, so that it cannot give any away. */
export function Chances({ rungs }: { rungs: Rung[] }): ReactNode {
  return (
    <div>
      <p className="text-xs text-soft">Your chance, before any opposition</p>
      <ul aria-label="Your chance at each difficulty" className={ROW}>
        {rungs.map((rung) => (
          <li key={rung.difficulty} className="flex min-w-0 flex-col items-center rounded-lg bg-black/15 py-1">
            <Face {...rung} />
          </li>
        ))}
      </ul>
    </div>
  );
}
