import { hasCharacterLink, textOfLink } from '../../storage/files/character-link';
import { parseFile, type SagaFile, textOfFile } from '../../storage/files/file-format';
import { withoutWrapping } from '../../storage/files/pasted-file';
import { type Refusal, Refused } from '../../table/model/refusal';

export type { SagaFile };

/** Reads a picked or dropped file, pasted text or a character link. It changes nothing. */
export async function previewFile(source: Blob | string): Promise<SagaFile | { refusal: Refusal }> {
  try {
    const text = withoutWrapping(typeof source === 'string' ? source : await textOfFile(source));
    return parseFile(hasCharacterLink(text) ? await textOfLink(text) : text);
  } catch (error) {
    if (error instanceof Refused) return { refusal: error.refusal };
    throw error;
  }
}
