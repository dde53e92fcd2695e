import { base64urlnopad } from '@scure/base';
import type { PortableCharacter } from '../../table/characters/portable';
import { LIMITS } from '../../table/model/limits';
import { refuseLocally } from '../../table/model/refusal';
import { characterFile } from './file-format';
import { bytesOf } from './file-text';

const OPENING = '<meta name="saga-table-character" content="';
/** The tag is near the top of the page. This is room for the largest sheet and portrait. */
const START_BYTES = 2 * LIMITS.sheetBytes + 100_000;

/** The character's file as a tag for a page's head. In base64url, no text of a user's can end the tag. */
export function dataTag(character: PortableCharacter): string {
  const json = JSON.stringify(characterFile(character));
  return `${OPENING}${base64urlnopad.encode(new TextEncoder().encode(json))}">`;
}

/** The character's file inside a take-home page. Null if the file is of another kind. */
export async function fileInPage(page: Blob): Promise<Blob | null> {
  const start = new TextDecoder().decode(await bytesOf(page.slice(0, START_BYTES)));
  const [, rest] = /^\s*<(?:!doctype|html)/i.test(start) ? start.split(OPENING, 2) : [];
  if (rest === undefined) return null;
  try {
    const data = rest.slice(0, Math.max(0, rest.indexOf('"')));
    if (data) return new Blob([Uint8Array.from(base64urlnopad.decode(data))]);
  } catch {
    // Data that does not decode gets the same answer as none.
  }
  return refuseLocally('This sheet’s file is cut off or damaged. Save it again.');
}
