import type { TestKind } from '../../../rules/dice/die';
import { type Circumstances, plainChoice, type Setup, setUp, setUpDice } from './setup';
import type { DiceSheet } from './sheet';
import type { Opponent } from './table';

/** The opponent's pool with its usual attribute and the modifiers that are always on. */
export function setUpOpponent(
  opponent: Opponent,
  sheet: DiceSheet | null,
  kind: TestKind,
  table: Circumstances,
): Setup {
  return sheet
    ? setUp(sheet, plainChoice(opponent.skillId ?? '', kind), table)
    : setUpDice('Opponent', opponent.dice, kind, table);
}
