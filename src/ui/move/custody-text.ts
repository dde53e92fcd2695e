import type { Custody } from '../../store/table/session';
import { timeOf } from '../controls/dates';

/** Where a table is, if it is not simply running here. */
export function custodyText({ state, went, rivalId }: Custody): string | null {
  if (rivalId) return 'Played on two devices. Both copies are kept.';
  if (state === 'here') return null;
  if (state === 'leaving') return 'Moving to another device.';
  if (state === 'arrived') return 'Arrived, but the move did not finish.';
  if (!went) return 'Read-only copy.';
  return `Read-only copy. Moved ${went.to === null ? 'by a file' : `to ${went.to}`} on ${timeOf(went.at)}.`;
}
