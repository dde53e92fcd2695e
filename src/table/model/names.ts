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
