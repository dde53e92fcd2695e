import * as v from 'valibot';
import { FORMAT } from '../table/fields';

export const TROUBLES = {
  full: 'This device is out of storage space, so the last change was not saved. Free some space, then try again.',
  unavailable:
    'This browser is not letting Saga Table use its storage, so nothing can be saved. Private browsing or blocked site data can cause this.',
  dropped:
    'This table is gone from the browser’s storage, so the last change was not saved. Save your data now, before you close this page.',
  unreadable: 'A stored record cannot be read. It has been left as it is, and everything else still works.',
  newer: 'Some data here was saved by a newer version of Saga Table. It has been left as it is. Reload to update.',
} as const;
export type Trouble = keyof typeof TROUBLES;

const listeners = new Set<(trouble: Trouble) => void>();

export function onTrouble(listener: (trouble: Trouble) => void): void {
  listeners.add(listener);
}

export function report(trouble: Trouble): Trouble {
  for (const listener of listeners) listener(trouble);
  return trouble;
}

/** Reports a failure of IndexedDB. Any other error is a bug, and is thrown on. */
export function reportError(error: unknown): Trouble {
  if (!(error instanceof DOMException)) throw error;
  if (error.name === 'QuotaExceededError') return report('full');
  return report(error.name === 'VersionError' ? 'newer' : 'unavailable');
}

export const Newer = v.object({ format: v.pipe(v.number(), v.gtValue(FORMAT)) });

/** Parses a stored record. One that does not parse is reported and left alone. */
export function readable<T>(schema: v.GenericSchema<unknown, T>, stored: unknown): T | null {
  const result = v.safeParse(schema, stored, { abortEarly: true });
  if (result.success) return result.output;
  report(v.is(Newer, stored) ? 'newer' : 'unreadable');
  return null;
}
