import { refuseLocally } from '../../table/model/refusal';

export const NOT_UTF8 = 'This file is not UTF-8 text, or is cut off. If you edited it, save it as UTF-8.';

export async function bytesOf(blob: Blob): Promise<Uint8Array<ArrayBuffer>> {
  try {
    return new Uint8Array(await blob.arrayBuffer());
  } catch {
    return refuseLocally('This file could not be read. It may have been changed or moved since it was chosen.');
  }
}

export function utf8Text(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return refuseLocally(NOT_UTF8);
  }
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    return refuseLocally(`This file is cut off or damaged: ${error instanceof Error ? error.message : ''}`);
  }
}
