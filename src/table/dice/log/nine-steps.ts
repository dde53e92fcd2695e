import type { RollEntry } from '../model/entry';

export const NINE_STEPS = [
  'Skill',
  'Attribute',
  'Inherent',
  'Static',
  'Roll',
  'Soft',
  'Raises',
  'Value',
  'Compare',
] as const;
export type StepName = (typeof NINE_STEPS)[number];

/** Which steps of a test had a part in this roll. */
export function stepsUsed({ side, outcome }: RollEntry): Record<StepName, boolean> {
  return {
    Skill: side.skill !== '',
    Attribute: side.attribute !== '',
    Inherent: side.test.inherent !== 0,
    Static: side.test.staticDice.length > 0,
    Roll: true,
    Soft: side.passes.length > 0,
    Raises: side.dice.some(({ origin }) => origin === 'raise'),
    Value: true,
    Compare: outcome !== null,
  };
}
