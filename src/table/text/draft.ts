import { LIMITS } from '../model/limits';
import { wholeRule } from '../model/primitives';
import { refuseLocally } from '../model/refusal';
import type { Fact, Kind } from './facts';
import { Hints } from './hints';
import { unquoted } from './mask';
import { keyOf, type RowList, STATS } from './words';

/** All that was said of one character, before it is a sheet. */
export interface Draft {
  /** Where it starts, for messages: `Line 7`. */
  place: string;
  facts: Placed[];
  /** Its group in the roster. */
  group?: string;
}
export interface Placed extends Fact {
  place: string;
  /** The heading of its column, if its text does not have it. */
  heading?: string;
}

export const placed = (place: string, facts: Fact[]): Placed[] => facts.map((fact) => ({ ...fact, place }));

export const excerpt = (text: string): string => `“${text.length > 60 ? `${text.slice(0, 60)}…` : text}”`;

export function refuseAt({ place, text }: Placed, why: string): never {
  refuseLocally(`${place}: ${excerpt(text)} ${why}.`);
}

export function requireFew(count: number): void {
  if (count > LIMITS.characters)
    refuseLocally(`This holds more than ${LIMITS.characters} characters, which is the most that a table can.`);
}

export function within(fact: Placed, number: number, min: number, max: number): number {
  const meant = fact.hyphened && min >= 0 ? Math.abs(number) : number;
  return meant >= min && meant <= max ? meant + 0 : refuseAt(fact, wholeRule(min, max));
}

/** The fact's value, if that is a whole number and no more. */
export function numberIn(fact: Placed, min: number, max: number): number | null {
  return /^[+-]?\d+$/.test(fact.value) ? within(fact, Number(fact.value), min, max) : null;
}

/** Follows the making of one sheet, so that whatever no part of it takes ends up in the notes. */
export class Reading {
  readonly remarks: string[] = [];
  /** What the text left out, with the value that it was given. */
  readonly filled: string[] = [];
  readonly #taken = new Map<Placed, string[]>();

  readonly facts: Placed[] = [];

  constructor(facts: Placed[]) {
    for (const fact of facts) {
      const at = fact.kind === 'hint' ? this.facts.findLastIndex(({ value, hints }) => value || hints.length > 0) : -1;
      const row = this.facts[at];
      if (row) this.facts[at] = { ...row, text: `${row.text}, ${fact.text}`, hints: [...row.hints, fact.name] };
      else this.facts.push(fact);
    }
  }

  /** Makes a row of each fact that `read` understands. `read` removes from `hints` those that it uses. */
  rows<R>(wanted: (fact: Placed) => boolean, read: (fact: Placed, hints: Hints) => R | null): R[] {
    const facts = this.facts.filter((fact) => !this.#taken.has(fact) && wanted(fact));
    return facts.flatMap((fact) => {
      const hints = new Hints(fact);
      const row = read(fact, hints);
      if (row === null) return [];
      this.#taken.set(fact, hints.left);
      return [row];
    });
  }

  /** Gives a fact back, for the notes. */
  leave(fact: Placed): void {
    this.#taken.delete(fact);
  }

  lists(list: RowList): boolean {
    return this.facts.some(({ kind, name }) => kind === 'label' && name === list);
  }

  /** What was not understood, in the order that it came. */
  unread(): string[] {
    return this.facts.flatMap((fact) => {
      const left = this.#taken.get(fact);
      if (!left) return fact.kind === 'label' ? [] : `${fact.heading ? `${fact.heading}: ` : ''}${fact.text}`;
      return left.length > 0 ? `${unquoted(fact.name)}: ${left.join(', ')}` : [];
    });
  }
}

export const ofKind =
  (...kinds: Kind[]) =>
  ({ kind }: Fact): boolean =>
    kinds.includes(kind);
export const ofStat =
  (...stats: string[]) =>
  ({ kind, name }: Fact): boolean =>
    kind === 'stat' && stats.includes(STATS.get(keyOf(name)) ?? '');

/** `beside` holds the starter's rows that may join these. A template can have been made from a pasted sheet. */
export function withIds<R extends object>(
  prefix: string,
  rows: R[],
  beside: { id: string }[] = [],
): (R & { id: string })[] {
  if (beside.some(({ id }) => id.startsWith(`${prefix}-`))) return withIds(`${prefix}s`, rows, beside);
  return rows.map((row, index) => ({ id: `${prefix}-${index + 1}`, ...row }));
}

/** The one value that these facts agree on. */
export function agreed<T>(given: { fact: Placed; value: T }[]): T | undefined {
  const [first] = given;
  const other = given.find(({ value }) => value !== first?.value);
  if (first && other)
    refuseAt(other.fact, `follows ${excerpt(first.fact.text)}. Remove one, or put a name above each character`);
  return first?.value;
}
