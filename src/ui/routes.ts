import { navigate } from 'wouter/use-hash-location';

/** Routes live in the address's fragment, so that any static host serves them all. */
export function goTo(path: string, replace: boolean = false): void {
  navigate(path, { replace });
}
