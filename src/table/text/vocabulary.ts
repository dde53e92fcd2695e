import { LIMITS } from '../model/limits';
import { type Sheet, starterSheet } from '../sheet';
import type { Table } from '../table';
import type { View } from '../view';
import { masked } from './mask';
import type { Term } from './terms';
import { isReserved, keyOf, rowMeant, rowNamed, SCORES, STATS } from './words';

/** What one table calls things. */
export interface Vocabulary {
  table: Table | View;
  /** The sheet that fills in what a text leaves out. */
  starter: Sheet;
  /** The id of the attribute that a label names: one of the table's, or else of any deck's. */
  attribute: (label: string) => string | undefined;
}

export function vocabularyOf(table: Table | View, starter: Sheet = starterSheet(table, 'pasted', '')): Vocabulary {
  const own: readonly { id: string; name: string }[] = table.game === 'cards' ? table.attributes : starter.attributes;
  const known = new Map<string, string | undefined>();
  function lookUp(label: string): string | undefined {
    if (label.length > 6 * LIMITS.name + 2 || isReserved(label)) return undefined;
    const usual = SCORES.get(keyOf(label));
    if (table.game === 'dice') return rowMeant(own, label, 2)?.id;
    return rowNamed(own, label)?.id ?? usual ?? rowMeant(own, label, 3)?.id;
  }
  const attribute = (label: string): string | undefined =>
    (known.has(label) ? known : known.set(label, lookUp(label))).get(label);
  return { table, starter, attribute };
}

/** A score, or a number such as Health, by a label that is known. */
export function isStat({ attribute }: Vocabulary, { name, value }: Term): boolean {
  return value !== '' && (STATS.has(keyOf(name)) || attribute(name) !== undefined);
}

/** The dice game's groups choose their own attributes, so any short name with a die is one. */
export function isScore({ table, attribute }: Vocabulary, { name, value }: Term): boolean {
  if (value === '' || STATS.has(keyOf(name))) return false;
  if (attribute(name) !== undefined) return true;
  return table.game === 'dice' && /^d\d+$/.test(value) && masked(name).split(' ').length <= 4;
}
