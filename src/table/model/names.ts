import { LIMITS } from './limits';

export function nameOf(named: { name: string }): string {
  return named.name.trim() || 'Unnamed';
}

/** Shortens the name if need be, so that the whole stays within the limit. */
export function withSuffix(name: string, suffix: string): string {
  return (
    Array.from(name)
      .slice(0, LIMITS.name - suffix.length)
      .join('') + suffix
  );
}

export function copyName(name: string): string {
  return withSuffix(name, ' (copy)');
}

export function idByName(rows: readonly { id: string; name: string }[], name: string): string | null {
  return (name.trim() && rows.find((row) => row.name.trim().toLowerCase() === name.trim().toLowerCase())?.id) || null;
}
