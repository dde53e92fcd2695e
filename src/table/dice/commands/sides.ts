import { type Roll, rollTest } from '../../../rules/dice/roll';
import type { Side } from '../model/entry';
import type { Setup } from '../model/setup';
import { countFaces } from '../model/tally';
import type { DiceChange } from './definition';

export function throwDice({ random }: DiceChange, { test }: Setup): Roll {
  return rollTest(test, (sides) => random(sides) + 1);
}

/** A pool and what it showed, counted among the table's faces. */
export function sideOf({ table }: DiceChange, setup: Setup, roll: Roll, how: { real: boolean; secret: boolean }): Side {
  countFaces((how.secret ? table.secretTallies : table.tallies)[how.real ? 'real' : 'app'], roll.dice);
  return { ...setup, ...roll, real: how.real };
}

/** Real dice that are taken back are entered again, and would otherwise count twice. */
export function uncountReal({ table }: DiceChange, { secret }: { secret: boolean }, side: Side | null): void {
  if (side?.real) countFaces((secret ? table.secretTallies : table.tallies).real, side.dice, -1);
}

/** A pool that the app rolls at once, with no action of its own. */
export function thrownSide(change: DiceChange, setup: Setup, secret: boolean): Side {
  return sideOf(change, setup, throwDice(change, setup), { real: false, secret });
}
