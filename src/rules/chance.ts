/** Keeps a chance that is neither impossible nor certain from rounding to 0 or 1. */
export function uncertain(chance: number): number {
  return Math.min(Math.max(chance, Number.MIN_VALUE), 1 - Number.EPSILON);
}

export function sum(numbers: Iterable<number>): number {
  let total = 0;
  for (const number of numbers) total += number;
  return total;
}
