import { navigate } from 'wouter/use-hash-location';
import { useDevice } from '../store/device';

/** Routes live in the address's fragment, so that any static host serves them all. */
export function goTo(path: string, replace: boolean = false): void {
  navigate(path, { replace });
}

export function tablePath(tableId: string, rest: string = ''): string {
  return `/table/${tableId}${rest}`;
}

/** An address with no route at all, unlike `#/`, opens the last table. */
export function resumeLastVisit(): void {
  const { lastPath } = useDevice.getState();
  if (location.hash === '' && lastPath) goTo(lastPath, true);
}
