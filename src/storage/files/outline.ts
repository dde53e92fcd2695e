import { type ParsedTokenInfo, Tokenizer, TokenType } from '@streamparser/json';
import { LIMITS } from '../../table/model/limits';
import { Refused, refuseLocally } from '../../table/model/refusal';
import type { OnProgress } from '../database/record-lists';
import { parseFile } from './file-format';
import { bytesOf, NOT_UTF8, utf8Text } from './file-text';

/** One of a backup's long lists, as slices of the file that each hold whole records. */
interface LongList {
  batches: Blob[];
  count: number;
}

export interface Outline {
  /** The file with `[]` in place of each long list. */
  text: string;
  /** By place: `unreadable`, or a table's index and the list's name, as in `0/entries`. */
  lists: Map<string, LongList>;
}

const CHUNK_BYTES = 1 << 17;
const BATCH_BYTES = 1 << 15;
/** How many brackets are open inside `tables` or `unreadable`, and inside one of a table's lists. */
const [SECTION_DEPTH, TABLE_LIST_DEPTH] = [2, 4];

/**
 * Slices a file at the offsets of its tokens, and leaves the values to `JSON.parse`. A slice takes no memory, and the
 * tokenizer's own strings can lose a U+FEFF.
 */
class Slicer {
  readonly lists = new Map<string, LongList>();
  /** The slices that lie outside the long lists. */
  readonly rest: Blob[] = [];
  /** The list that the latest token is in. */
  list: (LongList & { depth: number }) | null = null;
  latest: ParsedTokenInfo | undefined;
  /** Where the next slice starts. */
  from = 0;
  readonly #file: Blob;
  #depth = 0;
  #key = '';
  #section = '';
  #tableIndex = 0;

  constructor(file: Blob) {
    this.#file = file;
  }

  read(info: ParsedTokenInfo): void {
    const { token, value, offset } = info;
    if (this.#depth === 0 && token !== TokenType.LEFT_BRACE) throw new SyntaxError('Not a JSON object');
    if (token === TokenType.STRING) this.#key = value as string;
    else if (token === TokenType.LEFT_BRACE || token === TokenType.LEFT_BRACKET) this.#open(token, offset);
    else if (token === TokenType.RIGHT_BRACE || token === TokenType.RIGHT_BRACKET) this.#close(offset);
    else if (token === TokenType.COMMA) this.#comma(offset);
    this.latest = info;
  }

  #sliceTo(end: number): Blob {
    const slice = this.#file.slice(this.from, end);
    this.from = end;
    return slice;
  }

  #open(token: TokenType, offset: number): void {
    const depth = ++this.#depth;
    // Records under `unreadable` are never parsed, so they may nest to any depth.
    if (depth > LIMITS.nesting && this.list?.depth !== SECTION_DEPTH)
      refuseLocally(`This file nests lists and objects deeper than the limit of ${LIMITS.nesting}.`);
    if (depth === SECTION_DEPTH) [this.#section, this.#tableIndex] = [this.#key, 0];
    const isUnreadable = depth === SECTION_DEPTH && this.#section === 'unreadable';
    const isOfTable = depth === TABLE_LIST_DEPTH && this.#section === 'tables';
    if (token !== TokenType.LEFT_BRACKET || !(isUnreadable || isOfTable)) return;
    this.rest.push(this.#sliceTo(offset + 1));
    this.list = { batches: [], count: 0, depth };
    this.lists.set(isOfTable ? `${this.#tableIndex}/${this.#key}` : this.#key, this.list);
  }

  #comma(offset: number): void {
    if (this.#depth === SECTION_DEPTH) this.#tableIndex++;
    if (this.#depth !== this.list?.depth) return;
    this.list.count++;
    if (offset - this.from < BATCH_BYTES) return;
    this.list.batches.push(this.#sliceTo(offset));
    this.from++;
  }

  #close(offset: number): void {
    if (this.#depth-- !== this.list?.depth) return;
    if (this.latest?.token !== TokenType.LEFT_BRACKET) this.list.count++;
    this.list.batches.push(this.#sliceTo(offset));
    this.list = null;
  }
}

/** The tokenizer skips this mark without counting it, which would put every offset out by three. */
async function withoutByteOrderMark(file: Blob): Promise<Blob> {
  const [first, second, third] = await bytesOf(file.slice(0, 3));
  return first === 0xef && second === 0xbb && third === 0xbf ? file.slice(3) : file;
}

/** Finds a backup's long lists without holding them, so that a file of any size can be parsed in small pieces. */
export async function outlineOf(given: Blob, onProgress: OnProgress): Promise<Outline> {
  const file = await withoutByteOrderMark(given);
  const slicer = new Slicer(file);
  const tokenizer = new Tokenizer();
  tokenizer.onToken = (token): void => slicer.read(token);
  for (let start = 0; start < file.size; start += CHUNK_BYTES) {
    const bytes = await bytesOf(file.slice(start, start + CHUNK_BYTES));
    onProgress(start / file.size);
    try {
      tokenizer.write(bytes);
    } catch (error) {
      if (error instanceof Refused) throw error;
      // At the start of a file, an ordinary parse says more: that it is of another kind, or which line is wrong.
      if (start === 0) parseFile(utf8Text(bytes));
      const damaged = `This file is cut off or damaged, after byte ${slicer.latest?.offset ?? 0}.`;
      refuseLocally(error instanceof TypeError ? NOT_UTF8 : damaged);
    }
    checkSizes(slicer, start + bytes.length);
  }
  if (!slicer.list) slicer.rest.push(file.slice(slicer.from));
  return { text: utf8Text(await bytesOf(new Blob(slicer.rest))), lists: slicer.lists };
}

/** Bounds the two things that are held whole: the outline, and the string that the tokenizer is in. */
function checkSizes({ rest, list, from, latest }: Slicer, end: number): void {
  if (rest.reduce((sum, { size }) => sum + size, list ? 0 : end - from) > LIMITS.fileBytes)
    refuseLocally(`Apart from its sheets and log, this file passes the limit of ${LIMITS.fileBytes / 1e6} MB.`);
  const at = latest?.offset ?? 0;
  if (end - at > LIMITS.recordBytes)
    refuseLocally(`This file has a text past the limit of ${LIMITS.recordBytes / 1e6} MB, after byte ${at}.`);
}
