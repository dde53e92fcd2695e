import { masked } from './mask';
import type { Term } from './terms';
import { HINTS, keyOf } from './words';

/** What a row's brackets say. Each is taken at most once, and those left over go to the notes. */
export class Hints {
  readonly left: string[];

  constructor({ hints, on }: Term) {
    this.left = on ? [...hints, `on ${on}`] : [...hints];
  }

  /** Takes the first that `read` makes something of. */
  take<T>(read: (hint: string) => T | undefined): T | undefined {
    for (const [index, hint] of this.left.entries()) {
      const found = read(hint);
      if (found === undefined) continue;
      this.left.splice(index, 1);
      return found;
    }
    return undefined;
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
