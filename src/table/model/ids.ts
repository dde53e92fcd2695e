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

/** Replaces the row that has this one's id, or else adds it at the end. */
export function withRow<T extends { id: string | number }>(rows: readonly T[], row: T): T[] {
  return byId(rows, row.id) ? rows.map((each) => (each.id === row.id ? row : each)) : [...rows, row];
}

export function toggled(ids: readonly string[], id: string): string[] {
  return ids.includes(id) ? ids.filter((each) => each !== id) : [...ids, id];
}
