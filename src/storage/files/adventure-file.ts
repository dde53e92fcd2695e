import { type FrontMatter, readFrontMatter } from '../../table/adventure/front-matter';
import { linesOf } from '../../table/adventure/pieces';
import { requireSmallAdventure } from '../../table/adventure/read';
import { refuseLocally } from '../../table/model/refusal';
import { bytesOf, NOT_UTF8 } from './file-text';

export interface AdventureFile {
  kind: 'adventure';
  text: string;
  front: FrontMatter;
}

/** Enough of a file's start to tell Markdown from JSON or a picture, without reading a backup of any size. */
const START_BYTES = 100_000;
const ADVENTURE_LINE = /^(?:#[ \t]|game *:|(?:```|~~~)[`~]* ?(?:npc|hero)\b)/im;
/** Windows calls UTF-16 “Unicode”, and starts such a file with one of these marks. */
const ENCODINGS: Partial<Record<string, string>> = { '255,254': 'utf-16le', '254,255': 'utf-16be' };

async function textOf(blob: Blob): Promise<string> {
  const bytes = await bytesOf(blob);
  return new TextDecoder(ENCODINGS[bytes.subarray(0, 2).join()]).decode(bytes);
}

/** Null if the file is of another kind. */
export async function adventureIn(blob: Blob): Promise<AdventureFile | null> {
  const start = await textOf(blob.slice(0, START_BYTES));
  if (start.includes('\0') || !ADVENTURE_LINE.test(start)) return null;
  requireSmallAdventure(blob.size);
  const text = await textOf(blob);
  if (text.includes('\ufffd')) refuseLocally(NOT_UTF8);
  return { kind: 'adventure', text, front: readFrontMatter(linesOf(text)) };
}
