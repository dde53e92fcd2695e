import { Check, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Rulings, type Subject } from '../../store/play/rulings';
import { percent } from '../../table/log/phrases';
import { Button } from '../controls/Button';
import { useStore } from '../controls/stores';
import { usePlace } from '../table/open-table';

export interface Rung {
  difficulty: number;
  name?: string;
  /** What kind of task it suits. */
  about?: string;
  /** The same in general terms, as a tooltip. */
  meaning?: string;
  /** The chance of an action to come, or whether one already made would succeed. Undefined if unknown. */
  prospect: number | boolean | undefined;
}

function Prospect({ prospect }: Pick<Rung, 'prospect'>): ReactNode {
  if (typeof prospect !== 'boolean')
    return (
      <span className="text-xs font-normal whitespace-nowrap tall:w-10 roomy:text-right roomy:text-sm roomy:font-semibold">
        {prospect === undefined ? '\u00a0' : percent(prospect)}
      </span>
    );
  const Icon = prospect ? Check : X;
  return <Icon role="img" aria-label={prospect ? 'succeeds' : 'fails'} className="size-4" />;
}

function Face({ difficulty, name, about, prospect }: Rung): ReactNode {
  return (
    <>
      <span className="flex flex-col items-center roomy:flex-row roomy:flex-wrap roomy:items-baseline roomy:gap-x-1 roomy:text-left">
        {name && (
          <span className="font-[Arial,sans-serif] text-xs font-normal tracking-tight whitespace-nowrap roomy:font-serif roomy:text-[0.9375rem] roomy:leading-5 roomy:font-semibold">
            {name}
          </span>
        )}{' '}
        <span className="title text-lg leading-5">{difficulty}</span>{' '}
      </span>{' '}
      <span className={`hidden min-w-0 flex-1 ${about ? 'tall:block cramped:hidden!' : 'roomy:block'}`}>
        {about && <span className="block text-left text-xs font-normal">{about}</span>}{' '}
        {typeof prospect === 'number' && (
          <span className="my-0.5 block h-1.5 overflow-hidden rounded-full bg-black/20">
            <span
              className="block h-full bg-good in-aria-pressed:bg-brass-ink"
              style={{ width: `${100 * prospect}%` }}
            />
          </span>
        )}
      </span>{' '}
      <Prospect prospect={prospect} />
    </>
  );
}

/** Named levels are each as wide as their name, so that none is cut. In Arial, all six fit a phone. */
const rowOf = (rungs: Rung[]): string =>
  rungs[0]?.name ? '-mx-1.5 flex flex-wrap gap-0.5 *:grow' : 'grid grid-cols-6 gap-1';

/**
 * The GM's difficulties, all in view: a row, two columns or a list, as the height allows. A second tap on the chosen
 * one clears it.
 */
export function Ladder({
  rungs,
  subject,
  compact,
  chosen = (subject.entry ?? subject.action)?.difficulty,
}: {
  rungs: Rung[];
  subject: Subject;
  /** Always a row. */
  compact?: boolean;
  /** The difficulty that applies, where that may not be the one that was set. */
  chosen?: number | null;
}): ReactNode {
  const rulings = useStore(Rulings);
  const wide = usePlace().layout === 'wide';
  const room = `scrolls -mx-1.5 -my-1 flex-1 px-1.5 py-1 [container:ladder/size] ${wide ? 'min-h-[4.25rem]' : 'min-h-[9.25rem] cramped:min-h-72'}`;
  return (
    <>
      <div className={compact ? undefined : room}>
        <div
          role="group"
          aria-label="Difficulty"
          className={`${rowOf(rungs)} h-full max-h-[28rem] roomy:mx-0 roomy:grid roomy:grid-flow-col roomy:grid-cols-2 roomy:grid-rows-3 roomy:gap-1 tall:grid-cols-1 tall:grid-rows-6 tall:gap-0.5`}
        >
          {rungs.map((rung, index) => (
            <Button
              key={rung.difficulty}
              className={`button flex-col gap-0 px-px py-0.5 roomy:flex-row roomy:justify-between ${rung.name ? 'roomy:px-2 tall:gap-2 tall:*:first:w-32' : 'min-w-0 roomy:gap-3 roomy:px-3 roomy:*:last:w-10'}`}
              title={rung.meaning}
              pressed={rung.difficulty === chosen}
              shortcut={rung.name ? String(index + 1) : rung.difficulty < 10 ? String(rung.difficulty) : undefined}
              once
              onClick={() => rulings.judge(subject, rung.difficulty === chosen ? null : rung.difficulty)}
            >
              {!rung.name && <span className="sr-only">Difficulty </span>}
              <Face {...rung} />
            </Button>
          ))}
        </div>
      </div>
      {typeof chosen === 'number' && !rungs.some(({ difficulty }) => difficulty === chosen) && (
        <p className="text-center text-sm text-accent">The difficulty is {chosen}.</p>
      )}
    </>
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
