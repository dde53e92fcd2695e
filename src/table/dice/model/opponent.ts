import type { TestKind } from '../../../rules/dice/die';
import type { Opponent } from './action';
import { type Circumstances, plainChoice, type Setup, setUp, setUpDice } from './setup';
import type { DiceSheet } from './sheet';

export function setUpOpponent(
  opponent: Opponent,
  sheet: DiceSheet | null,
  kind: TestKind,
  table: Circumstances,
): Setup {
  return sheet
    ? setUp(sheet, { ...(opponent.choice ?? plainChoice(defenceOf(sheet)?.id ?? '')), kind }, table)
    : setUpDice('Opponent', opponent.dice, kind, table);
}

/** The skill that a character is likeliest to answer with. */
export function defenceOf({ skills }: DiceSheet): DiceSheet['skills'][number] | undefined {
  return skills.find(({ defense }) => defense) ?? skills[0];
}
