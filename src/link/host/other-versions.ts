import { parseMessage } from '../protocol/messages';
import { RELOAD_NOTICE } from '../protocol/reload-notice';
import { FIRST_PROTOCOL, HelloOfAnyVersion, PROTOCOL, type VersionStamp } from '../protocol/version';

/** The whole answer to a sealed hello of another version. */
export function answerToOtherVersion({ stream }: VersionStamp): string {
  return JSON.stringify({ stream, protocol: PROTOCOL } satisfies VersionStamp);
}

/** A guest of the first protocol cannot seal. The answer holds nothing of the table, so anyone may have it. */
export function answerToUnsealed(text: string): string | null {
  const hello = parseMessage(HelloOfAnyVersion, text);
  if (hello?.protocol !== FIRST_PROTOCOL) return null;
  return JSON.stringify({ stream: hello.stream, protocol: PROTOCOL, tab: 'host', number: 0, body: RELOAD_NOTICE });
}
