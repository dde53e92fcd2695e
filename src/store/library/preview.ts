import type { OnProgress } from '../../storage/database/record-lists';
import { type AdventureFile, adventureIn } from '../../storage/files/adventure-file';
import { hasCharacterLink, textOfLink } from '../../storage/files/character-link';
import { bytesOf, utf8Text } from '../../storage/files/file-text';
import { readSagaFile, type SagaFile } from '../../storage/files/read-file';
import { fileInPage } from '../../storage/files/take-home-data';
import { type Refusal, Refused, refuseLocally } from '../../table/model/refusal';

export type { AdventureFile, SagaFile };
export type PreviewedFile = SagaFile | AdventureFile;

/** Only a file up to this size is read whole, to see whether it is a link or has a chat's words around it. */
const MESSAGE_BYTES = 2_000_000;

const HEADER = /"app"\s*:\s*"saga-table"/g;

/** Takes a file's text out of the words or the Markdown fence that a chat put around it. Other text is left as it is. */
function withoutWrapping(message: string): string {
  const text = message.trim();
  const files = text.startsWith('{') && text.endsWith('}') ? 0 : (text.match(HEADER)?.length ?? 0);
  if (files === 0) return text;
  if (files > 1) refuseLocally(`This text holds ${files} files. Paste one at a time.`);
  const rest = text.slice(Math.max(0, text.search(/\{\s*"/)));
  // No line of JSON starts with a fence, so the first such line ends the file.
  const [block = ''] = rest.split(/^[ \t]*(?:```|~~~)/m, 1);
  return block.slice(0, block.lastIndexOf('}') + 1) || block;
}

async function fileIn(source: Blob | string): Promise<Blob> {
  if (typeof source !== 'string' && source.size > MESSAGE_BYTES) return source;
  const text = withoutWrapping(typeof source === 'string' ? source : utf8Text(await bytesOf(source)));
  return new Blob([hasCharacterLink(text) ? await textOfLink(text) : text]);
}

/** Reads a picked or dropped file, pasted text or a character link. It changes nothing. */
export async function previewFile(
  source: Blob | string,
  onProgress: OnProgress = () => undefined,
): Promise<PreviewedFile | { refusal: Refusal }> {
  try {
    // This comes first, because the notes that a page shows may look like an adventure or hold a link.
    const carried = await fileInPage(new Blob([source]));
    if (carried) return await readSagaFile(carried, onProgress);
    const adventure = await adventureIn(new Blob([source]));
    // A chat's message around a character or a backup may have a heading too.
    if (adventure && (adventure.front.game ?? !(adventure.text.match(HEADER) ?? hasCharacterLink(adventure.text))))
      return adventure;
    return await readSagaFile(await fileIn(source), onProgress);
  } catch (error) {
    if (error instanceof Refused) return { refusal: error.refusal };
    throw error;
  }
}
