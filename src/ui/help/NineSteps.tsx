import type { ReactNode } from 'react';
import { LOWEST_SUCCESS, type Sides } from '../../rules/dice/die';
import { NINE_STEPS, type StepName } from '../../table/dice/log/nine-steps';
import { BlankDie, Die } from '../pieces/Die';

const SIZE = 'size-[32px]';
const blank = (count: number, sides: Sides, colour: string = ''): ReactNode[] =>
  Array.from({ length: count }, (_, index) => (
    <BlankDie key={`${colour} ${index}`} sides={sides} className={`${SIZE} ${colour}`} />
  ));
const d8 = (face: number, tone?: 'raise'): ReactNode => (
  <Die
    key={face}
    sides={8}
    face={face}
    tone={tone}
    className={`${SIZE} ${face < LOWEST_SUCCESS ? 'opacity-50' : ''}`}
  />
);
const D6 = <Die key="static" sides={6} face={4} tone="static" className={SIZE} />;
const figure = (text: string): ReactNode => (
  <span key={text} className="title px-1 text-2xl text-accent">
    {text}
  </span>
);

const EXAMPLE: Record<StepName, [drawing: ReactNode, words: string]> = {
  Skill: [figure('2 dice'), 'Swordplay has rank 2.'],
  Attribute: [blank(2, 8), 'Agility makes them d8s.'],
  Inherent: [[blank(2, 8), blank(1, 8, 'text-accent')], 'A specialty adds one more.'],
  Static: [[blank(3, 8), blank(1, 6, 'text-bad')], 'The sabre adds its own d6.'],
  Roll: [[d8(8), d8(2), d8(3), D6], 'A 4 or more succeeds.'],
  Soft: [[d8(2), figure('→'), d8(6)], 'Soft +1 rerolls one failure.'],
  Raises: [[d8(8), figure('+'), d8(5, 'raise')], 'A highest face adds a die.'],
  Value: [[d8(8), d8(6), D6, d8(5, 'raise')], 'That makes 4 successes.'],
  Compare: [figure('4 ≥ 3'), 'It meets difficulty 3: success.'],
};

/** One test, drawn step by step. */
export function NineSteps(): ReactNode {
  return (
    <figure
      aria-label="One test, in nine steps"
      className="felt lamplit grid grid-cols-[repeat(auto-fit,minmax(min(max(9rem,30%),100%),1fr))] gap-1.5 rounded-xl p-2"
    >
      {NINE_STEPS.map((step, index) => (
        <div key={step} className="rounded-lg bg-black/15 p-2 last:-col-end-1 last:max-sm:col-start-1 sm:p-3">
          <p className="title flex items-center gap-2">
            <span className="grid size-6 shrink-0 place-items-center rounded-full bg-brass font-sans text-sm text-brass-ink">
              {index + 1}
            </span>{' '}
            {step}
          </p>
          <div aria-hidden className="flex min-h-12 flex-wrap items-center">
            {EXAMPLE[step][0]}
          </div>
          <p className="hint leading-snug">{EXAMPLE[step][1]}</p>
        </div>
      ))}
    </figure>
  );
}
