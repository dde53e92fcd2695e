import type { OnProgress } from '../../storage/database/record-lists';
import { hasCharacterLink, textOfLink } from '../../storage/files/character-link';
import { bytesOf, utf8Text } from '../../storage/files/file-text';
import { withoutWrapping } from '../../storage/files/pasted-file';
import { readSagaFile, type SagaFile } from '../../storage/files/read-file';
import { type Refusal, Refused } from '../../table/model/refusal';

export type { SagaFile };

/** Only a file up to this size is read whole, to see whether it is a link or has a chat's words around it. */
const MESSAGE_BYTES = 2_000_000;

async function fileIn(source: Blob | string): Promise<Blob> {
  if (typeof source !== 'string' && source.size > MESSAGE_BYTES) return source;
  const text = withoutWrapping(typeof source === 'string' ? source : utf8Text(await bytesOf(source)));
  return new Blob([hasCharacterLink(text) ? await textOfLink(text) : text]);
}

/** Reads a picked or dropped file, pasted text or a character link. It changes nothing. */
export async function previewFile(
  source: Blob | string,
  onProgress: OnProgress = () => undefined,
): Promise<SagaFile | { refusal: Refusal }> {
  try {
    return await readSagaFile(await fileIn(source), onProgress);
  } catch (error) {
    if (error instanceof Refused) return { refusal: error.refusal };
    throw error;
  }
}
