/** Gives a whole number from 0 up to, but not including, `bound`, each equally likely. */
export type Random = (bound: number) => number;

export function shuffled<T>(items: readonly T[], random: Random): T[] {
  const left = [...items];
  return items.flatMap(() => left.splice(random(left.length), 1));
}
