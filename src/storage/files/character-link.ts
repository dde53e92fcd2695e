import { LIMITS } from '../../table/model/limits';
import { refuse } from '../../table/model/refusal';
import type { Traveller } from '../../table/traveller';
import { characterFile } from './file-format';

const ROUTE = '#/character/';
/** A sheet, its header and its trump suits. A short link can unpack to far more. */
const MOST_BYTES = LIMITS.sheetBytes + 10_000;

/** The sheet travels in the fragment, which a browser sends to no server. */
export async function characterLink(base: string, character: Traveller): Promise<string> {
  const packed = new Blob([JSON.stringify(characterFile(character))])
    .stream()
    .pipeThrough(new CompressionStream('deflate'));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return `${base}${ROUTE}${base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`;
}

export function isCharacterLink(text: string): boolean {
  return /^\s*[^\s{]*#\/character\//.test(text);
}

export async function textOfLink(link: string): Promise<string> {
  let size = 0;
  const bounded = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      size += chunk.length;
      if (size > MOST_BYTES) controller.error();
      else controller.enqueue(chunk);
    },
  });
  try {
    const base64 = link
      .slice(link.indexOf(ROUTE) + ROUTE.length)
      .replaceAll('-', '+')
      .replaceAll('_', '/');
    const bytes = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
    return await new Response(
      new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate')).pipeThrough(bounded),
    ).text();
  } catch {
    return refuse(
      'invalid',
      size > MOST_BYTES
        ? `The sheet in this link is past the limit of ${LIMITS.sheetBytes / 1000} kB.`
        : 'This link is cut off or damaged. Ask for it again, or for a file.',
    );
  }
}
