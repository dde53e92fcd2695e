import { LIMITS } from './limits';

export function nameOf(named: { name: string }): string {
  return named.name.trim() || 'Unnamed';
}

export function copyName(name: string): string {
  const suffix = ' (copy)';
  return (
    Array.from(name)
      .slice(0, LIMITS.name - suffix.length)
      .join('') + suffix
  );
}

export function idByName(rows: readonly { id: string; name: string }[], name: string): string | null {
  return (name.trim() && rows.find((row) => row.name.trim().toLowerCase() === name.trim().toLowerCase())?.id) || null;
}
