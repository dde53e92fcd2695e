import { LIMITS } from '../../table/model/limits';
import { refuse } from '../../table/model/refusal';
import type { OnProgress } from '../database/record-lists';
import { bytesOf, utf8Text } from './file-text';

/** A list that was cut out of a file, in stretches that each hold whole records. */
interface CutList {
  stretches: Blob[];
  count: number;
}

export interface Outline {
  /** The file with `[]` in place of each list that was cut out. */
  text: string;
  /** By place: `unreadable`, or a table's index and the list's name, as in `0/entries`. */
  lists: Map<string, CutList>;
}

const CHUNK_BYTES = 1 << 18;
const STRETCH_BYTES = 1 << 15;
const [SPACE, QUOTE, COMMA, BACKSLASH, OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = [
  0x20, 0x22, 0x2c, 0x5c, 0x5b, 0x5d, 0x7b, 0x7d,
];
const BYTE_ORDER_MARK = [0xef, 0xbb, 0xbf];

const unescaped = (key: string): string =>
  key.replace(/\\u([\da-f]{4})/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)));

/** Follows only strings and brackets, byte by byte. `JSON.parse` judges the pieces afterwards. */
class Scanner {
  readonly lists = new Map<string, CutList>();
  readonly kept: Uint8Array<ArrayBuffer>[] = [];
  /** Something other than one JSON object has been met, so the rest need not be read. */
  stray = false;
  readonly #file: Blob;
  #depth = 0;
  #inString = false;
  #escaped = false;
  #lastString = '';
  #section = '';
  #tableIndex = 0;
  #cut: (CutList & { depth: number; from: number }) | null = null;

  constructor(file: Blob) {
    this.#file = file;
  }

  scan(bytes: Uint8Array<ArrayBuffer>, offset: number): void {
    let keepFrom = 0;
    for (let index = 0; index < bytes.length && !this.stray; index++) {
      const byte = bytes[index] ?? 0;
      if (this.#inString) this.#inText(byte);
      else if (this.#cut) {
        if (this.#inCut(this.#cut, byte, offset + index)) keepFrom = index;
      } else if (this.#inOutline(byte, offset + index)) this.kept.push(bytes.slice(keepFrom, index + 1));
    }
    if (!this.#cut) this.kept.push(bytes.slice(keepFrom));
  }

  #inText(byte: number): void {
    this.#inString = this.#escaped || byte !== QUOTE;
    this.#escaped = !this.#escaped && byte === BACKSLASH;
    if (!this.#cut && this.#inString && this.#lastString.length < 100) this.#lastString += String.fromCharCode(byte);
  }

  #nest(byte: number): void {
    if (byte === QUOTE) this.#inString = true;
    else if (byte === CLOSE_LIST || byte === CLOSE_OBJECT) this.#depth--;
    else if (byte === OPEN_LIST || byte === OPEN_OBJECT) {
      // What is carried as unreadable is never parsed, so it may be of any shape.
      if (++this.#depth > LIMITS.nesting && this.#cut?.depth !== 2)
        refuse('invalid', `This file nests lists and objects deeper than the limit of ${LIMITS.nesting}.`);
    }
  }

  /** True if the byte opens a list to cut out. */
  #inOutline(byte: number, at: number): boolean {
    this.stray = this.#depth === 0 && byte > SPACE && byte !== OPEN_OBJECT && byte !== BYTE_ORDER_MARK[at];
    this.#nest(byte);
    const depth = this.#depth;
    if (byte === QUOTE) this.#lastString = '';
    if (byte === COMMA && depth === 2) this.#tableIndex++;
    if (byte !== OPEN_LIST && byte !== OPEN_OBJECT) return false;
    const key = unescaped(this.#lastString);
    if (depth === 2) [this.#section, this.#tableIndex] = [key, 0];
    const isLong = depth === 2 ? key === 'unreadable' : depth === 4 && this.#section === 'tables';
    if (byte !== OPEN_LIST || !isLong) return false;
    this.#cut = { stretches: [], count: 0, depth, from: at + 1 };
    this.lists.set(depth === 2 ? key : `${this.#tableIndex}/${key}`, this.#cut);
    return true;
  }

  /** True if the byte closes the list. */
  #inCut(cut: CutList & { depth: number; from: number }, byte: number, at: number): boolean {
    this.#nest(byte);
    const closes = this.#depth < cut.depth;
    const parts = byte === COMMA && this.#depth === cut.depth;
    if (parts || (cut.count === 0 && byte > SPACE && !closes)) cut.count++;
    if (closes || (parts && at - cut.from >= STRETCH_BYTES)) {
      cut.stretches.push(this.#file.slice(cut.from, at));
      cut.from = at + 1;
    }
    if (closes) this.#cut = null;
    return closes;
  }
}

/** Finds a backup's long lists without holding them, so that a file of any size can be parsed in small pieces. */
export async function outlineOf(file: Blob, onProgress: OnProgress): Promise<Outline> {
  const scanner = new Scanner(file);
  for (let offset = 0; offset < file.size && !scanner.stray; offset += CHUNK_BYTES) {
    scanner.scan(await bytesOf(file.slice(offset, offset + CHUNK_BYTES)), offset);
    if (scanner.kept.reduce((sum, { length }) => sum + length, 0) > LIMITS.fileBytes)
      refuse('invalid', `Apart from its sheets and log, this file passes the limit of ${LIMITS.fileBytes / 1e6} MB.`);
    onProgress(offset / file.size);
  }
  return { text: utf8Text(await bytesOf(new Blob(scanner.kept))), lists: scanner.lists };
}
