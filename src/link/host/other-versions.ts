import { RELOAD_NOTICE } from '../protocol/reload-notice';
import { FIRST_PROTOCOL, PROTOCOL, type VersionStamp } from '../protocol/version';

/** The whole answer to a hello of another version. It holds nothing of the table, so anyone may have it. */
export function answerToOtherVersion({ stream, protocol }: VersionStamp, tab: string): string {
  const stamp: VersionStamp = { stream, protocol: PROTOCOL };
  return JSON.stringify(protocol === FIRST_PROTOCOL ? { ...stamp, tab, number: 0, body: RELOAD_NOTICE } : stamp);
}
