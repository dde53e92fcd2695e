import type { ReactNode } from 'react';
import type { Sides } from '../../rules/dice/die';
import { buildPool } from '../../rules/dice/pool';
import type { Setup } from '../../table/dice/model/setup';
import { BlankDie } from '../pieces/Die';

const MOST_DRAWN = 6;

/** The dice that a test will roll. A large pool shows one of each type, with how many. */
export function Pool({ setup }: { setup: Setup }): ReactNode {
  const { dice, skillDice } = buildPool(setup.test);
  const few = dice.length <= MOST_DRAWN;
  const draw = (some: Sides[], colour: string): ReactNode =>
    (few ? some : [...new Set(some)]).map((sides, index) => (
      <span key={index} className={`flex items-center text-sm ${colour}`}>
        {!few && <span className="pl-2">{`${some.filter((each) => each === sides).length}×`}</span>}
        <BlankDie sides={sides} className="size-[32px]" />
      </span>
    ));
  return (
    <div aria-hidden className="flex max-w-[58%] flex-wrap items-center justify-end @max-[19rem]:hidden">
      {draw(dice.slice(0, skillDice), 'text-ink')}
      {draw(dice.slice(skillDice), 'text-bad')}
    </div>
  );
}
