import { LIMITS } from '../model/limits';
import type { Counter } from '../model/sheet';
import { folded } from './fold';

/** What one typed line says of a row: its name, and any other fields. */
export type LineFields<T = object> = Partial<T> & { name: string };
/** Gives the fields that a line's figure and words mean, or null if any of them means nothing. */
export type LineReader<T> = (details: Details, name: string) => Partial<T> | null;

const FIGURE = /^[+-]?(\d+|\d*[dw]\d+|\d+\/\d+)$/;
const wordsOf = (text: string): string[] =>
  folded(text)
    .split(/[\s,;:()]+/)
    .filter(Boolean);

/** The words after a row's name. Each is taken as it is understood, so that any left over can be pointed out. */
class Details {
  readonly #words: string[];

  constructor(text: string) {
    this.#words = wordsOf(text);
  }

  get isSpent(): boolean {
    return this.#words.length === 0;
  }

  /** Takes the next word if it has this form. */
  next(form: RegExp): RegExpExecArray | null {
    const found = form.exec(this.#words[0] ?? '');
    if (found) this.#words.shift();
    return found;
  }

  /** Takes the next word if it is a whole number within the range. */
  number(min: number, max: number): number | undefined {
    const [word = ''] = this.#words;
    const fits = /^[+-]?\d+$/.test(word) && Number(word) >= min && Number(word) <= max;
    return fits ? Number(this.#words.shift()) || 0 : undefined;
  }

  /** Takes one of these words, wherever it is. */
  word<W extends string>(...words: W[]): W | undefined {
    return words.find((word) => this.#take([word]));
  }

  /** Takes a row's name, or the first three or more letters of only one. */
  row<R extends { name: string }>(rows: readonly R[]): R | undefined {
    const whole = rows.toSorted((a, b) => b.name.length - a.name.length).find(({ name }) => this.#take(wordsOf(name)));
    if (whole) return whole;
    for (const word of this.#words.filter(({ length }) => length >= 3)) {
      const [only, another] = rows.filter(({ name }) => folded(name).startsWith(word));
      if (only && !another && this.#take([word])) return only;
    }
    return undefined;
  }

  #take(phrase: readonly string[]): boolean {
    const at = this.#words.findIndex((_, start) => phrase.every((word, index) => this.#words[start + index] === word));
    return at >= 0 && this.#words.splice(at, phrase.length).length > 0;
  }
}

/** Reads a name, a figure and more words. A line that is not wholly understood is all name, and nothing is guessed. */
export function readLine<T>(line: string, reader?: LineReader<T>): { fields: LineFields<T>; understood: boolean } {
  const words = line.trim().split(/\s+/);
  const cuts = words.flatMap((word, at) => (at > 0 && FIGURE.test(wordsOf(word)[0] ?? '') ? at : []));
  for (const cut of cuts) {
    const name = words
      .slice(0, cut)
      .join(' ')
      .replace(/\s*[:,–—-]$/, '');
    const details = new Details(words.slice(cut).join(' '));
    const fields = reader?.(details, name);
    if (fields && details.isSpent) return { fields: { ...fields, name }, understood: true };
  }
  return { fields: { name: line.trim() } as LineFields<T>, understood: !reader || cuts.length === 0 };
}

/** `Gold 30`, or with a maximum `Luck 3/5`. */
export const counterLine: LineReader<Counter> = (details) => {
  const [, value, max] = details.next(/^(\d{1,6})\/(\d{1,6})$/) ?? [];
  if (value && max) return Number(value) <= Number(max) ? { value: Number(value), max: Number(max) } : null;
  const alone = details.number(-LIMITS.counter, LIMITS.counter);
  return alone === undefined ? null : { value: alone, max: 0 };
};
