import * as v from 'valibot';
import { RELAY_INFO_PATH, RelayInfo } from '../link/envelope';

/** Asks the page's own server whether it relays. Null: it did not answer. */
export async function askForRelay(): Promise<RelayInfo | null> {
  const response = await fetch(RELAY_INFO_PATH, { cache: 'no-store' }).catch(() => null);
  if (!response) return null;
  return v.parse(v.fallback(RelayInfo, { relay: false, addresses: [] }), await response.json().catch(() => null));
}
