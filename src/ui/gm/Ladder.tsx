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
        {name && (
          <span className="font-[Arial,sans-serif] text-xs font-normal tracking-tight whitespace-nowrap">{name}</span>
        )}{' '}
        <span className={`flex items-center ${name && typeof prospect === 'boolean' ? 'gap-0.5' : 'flex-col'}`}>
          <span className="title text-lg leading-5">{difficulty}</span> <Prospect prospect={prospect} />
        </span>
      </>
    );
  }
  return (
    <>
      <span className="flex w-full flex-wrap items-center gap-x-1">
        <span className="title text-base">{name}</span> <span className="title mr-auto text-base">{difficulty}</span>{' '}
        <Prospect prospect={prospect} />
      </span>{' '}
      <span className="text-xs font-normal">{about}</span>
    </>
  );
}

/** Named levels are each as wide as their name, so that none is cut. In Arial, all six fit a phone. */
const rowOf = (rungs: Rung[]): string =>
  rungs[0]?.name ? '-mx-1.5 flex flex-wrap gap-0.5 *:grow' : 'grid grid-cols-6 gap-1';

/** The GM's difficulties. A second tap on the chosen one clears it. */
export function Ladder({
  rungs,
  subject,
  chosen = (subject.entry ?? subject.action)?.difficulty,
}: {
  rungs: Rung[];
  subject: Subject;
  /** The difficulty that applies, where that may not be the one that was set. */
  chosen?: number | null;
}): ReactNode {
  const rulings = useStore(Rulings);
  const described = rungs.some(({ about }) => Boolean(about));
  const grid = described
    ? 'grid grid-cols-[repeat(auto-fit,minmax(min(max(10rem,30%),100%),1fr))] gap-1.5'
    : `${rowOf(rungs)} ${rungs.length > 6 ? '@xl:grid-cols-12' : ''}`;
  return (
    <div role="group" aria-label="Difficulty" className={grid}>
      {rungs.map((rung, index) => (
        <Button
          key={rung.difficulty}
          className={`button flex-col ${described ? 'items-start justify-start gap-0.5 px-2.5 py-2 text-left' : `gap-0 px-px py-0.5 ${rung.name ? '' : 'min-w-0'}`}`}
          pressed={rung.difficulty === chosen}
          shortcut={rung.name ? String(index + 1) : rung.difficulty < 10 ? String(rung.difficulty) : undefined}
          once
          onClick={() => rulings.judge(subject, rung.difficulty === chosen ? null : rung.difficulty)}
        >
          {!rung.name && <span className="sr-only">Difficulty </span>}
          <Face {...rung} />
        </Button>
      ))}
      {typeof chosen === 'number' && !rungs.some(({ difficulty }) => difficulty === chosen) && (
        <p className="col-span-full w-full text-center text-sm text-accent">The difficulty is {chosen}.</p>
      )}
    </div>
  );
}

/** A player's chance at each difficulty. It always leaves opposition out, so that it cannot give any away. */
export function Chances({ rungs }: { rungs: Rung[] }): ReactNode {
  return (
    <div className="in-data-result:hidden">
      <p className="text-xs text-soft">Your chance, before any opposition</p>
      <ul aria-label="Your chance at each difficulty" className={rowOf(rungs)}>
        {rungs.map((rung) => (
          <li key={rung.difficulty} className="flex flex-col items-center rounded-lg bg-black/15 px-0.5 py-0.5">
            <Face {...rung} />
          </li>
        ))}
      </ul>
    </div>
  );
}
