import type { Random } from '../../rules/random';

/** An id this long has 129 bits. */
export const SECRET_LENGTH = 25;

export function newId(random: Random, length: number = 12): string {
  return Array.from({ length }, () => random(36).toString(36)).join('');
}

export function byId<T extends { id: string | number }>(
  rows: readonly T[],
  id: T['id'] | null | undefined,
): T | undefined {
  return rows.find((row) => row.id === id);
}
