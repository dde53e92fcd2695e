/** The distance between two levels of the ladder. */
export const LEVEL = 4;

export const LADDER = ['Easy', 'Average', 'Challenging', 'Daunting', 'Desperate', 'Impossible'] as const;

export const DIFFICULTIES = LADDER.map((_, index) => (index + 1) * LEVEL);

export function levelName(difficulty: number): (typeof LADDER)[number] | undefined {
  return LADDER[difficulty / LEVEL - 1];
}
