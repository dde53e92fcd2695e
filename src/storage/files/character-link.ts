import { base64urlnopad } from '@scure/base';
import type { PortableCharacter } from '../../table/characters/portable';
import { LIMITS } from '../../table/model/limits';
import { refuseLocally } from '../../table/model/refusal';
import { characterFile } from './file-format';

const ROUTE = '#/character/';
/** Room for the largest sheet, its header and its trump suits. Unpacking stops here, since a short link can expand hugely. */
const MOST_BYTES = LIMITS.sheetBytes + 10_000;

/** The sheet travels in the fragment, which a browser sends to no server. A portrait would make the link too long to send. */
export async function characterLink(base: string, character: PortableCharacter): Promise<string> {
  const packed = new Blob([JSON.stringify(characterFile({ ...character, portrait: null }))])
    .stream()
    .pipeThrough(new CompressionStream('deflate'));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  return `${base}${ROUTE}${base64urlnopad.encode(bytes)}`;
}

/** A file can quote a link in its notes, and is still a file. */
export function hasCharacterLink(text: string): boolean {
  return text.includes(ROUTE) && !text.trimStart().startsWith('{');
}

/** Null if the data is not one whole stream. */
async function unpack(base64url: string): Promise<string | null> {
  let size = 0;
  const bounded = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      size += chunk.length;
      if (size > MOST_BYTES) controller.error();
      else controller.enqueue(chunk);
    },
  });
  try {
    const bytes = Uint8Array.from(base64urlnopad.decode(base64url));
    return await new Response(
      new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate')).pipeThrough(bounded),
    ).text();
  } catch {
    if (size > MOST_BYTES) refuseLocally(`The sheet in this link is past the limit of ${LIMITS.sheetBytes / 1000} kB.`);
    return null;
  }
}

/** Reads the one character link in a message. */
export async function textOfLink(message: string): Promise<string> {
  const links = message
    .split(ROUTE)
    .slice(1)
    .map((rest) => /^[\w-]*(?:\r?\n[\w-]+)*/.exec(rest)?.[0].split(/\r?\n/) ?? []);
  const { size } = new Set(links.map(([first]) => first));
  if (size > 1) refuseLocally(`This text holds ${size} character links. Paste one at a time.`);
  // Mail wraps long links, so the lines after a link may be the rest of it, or a word that the sender added.
  // Each reading is tried, and only the right one passes the checksum.
  const [lines = []] = links;
  for (const count of new Set([1, lines.length, lines.length - 1])) {
    const text = await unpack(lines.slice(0, count).join(''));
    if (text) return text;
  }
  return refuseLocally('This link is cut off or damaged. Ask for it again, or for a file.');
}
