import { masked } from './mask';
import type { Term } from './terms';
import { HINTS, keyOf } from './words';

/** No name of a skill or an attribute has more words. */
const LONGEST_PHRASE = 6;

/** What a row's brackets, and the words after its number, say. Each is taken at most once, and those left over go to the notes. */
export class Hints {
  readonly #bracketed: string[];
  readonly #tail: string[];

  constructor({ hints, tail, on }: Term) {
    this.#bracketed = on ? [...hints, `on ${on}`] : [...hints];
    this.#tail = [...tail];
  }

  get left(): string[] {
    return [this.#tail.join(' '), ...this.#bracketed].filter(Boolean);
  }

  /** Takes the first that `read` makes something of. */
  take<T>(read: (hint: string) => T | undefined): T | undefined {
    for (const [index, hint] of this.#bracketed.entries()) {
      const found = read(hint);
      if (found === undefined) continue;
      this.#bracketed.splice(index, 1);
      return found;
    }
    // The longest phrase is tried first, so that `Close combat` is a skill before `close` is a reach.
    for (let length = Math.min(this.#tail.length, LONGEST_PHRASE); length > 0; length--)
      for (let at = 0; at + length <= this.#tail.length; at++) {
        const found = read(this.#tail.slice(at, at + length).join(' '));
        if (found === undefined) continue;
        this.#tail.splice(at, length);
        return found;
      }
    return undefined;
  }

  /** Takes every one that `read` makes something of. */
  all<T>(read: (hint: string) => T | undefined): T[] {
    const found: T[] = [];
    for (let each = this.take(read); each !== undefined; each = this.take(read)) found.push(each);
    return found;
  }

  word<W extends string>(...words: readonly W[]): W | undefined {
    return this.take((hint) => words.find((word) => word === HINTS.get(keyOf(hint))));
  }

  /** The number after a word that matches `label`, which may be empty. */
  number(label: string): number | undefined {
    const pattern = new RegExp(`^(?:${label})[ :]*([+-]?\\d+)$`, 'i');
    return this.take((hint) => {
      const digits = pattern.exec(masked(hint))?.[1];
      return digits === undefined ? undefined : Number(digits);
    });
  }
}
