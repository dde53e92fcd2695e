import { refuseLocally } from '../model/refusal';
import { NOTE, type PlainLine } from './markup';
import { split } from './mask';
import type { Vocabulary } from './vocabulary';
import { isReserved, keyOf, STATS } from './words';

const cellsOf = (text: string): string[] => split(text, /[|\t]/g).map((cell) => cell.text);
const wordsOf = (text: string): string[] =>
  split(text, /[|\t]/.test(text) ? /[|\t]/g : /[\s,;]/g).map((word) => word.text);
const areValues = (words: string[]): boolean => words.every((word) => /^[+−-]?d?\d[\w/]*(?: ?\(\d+\))?$/i.test(word));

/** Rewrites a little table inside a stat block, with its labels above or beside their values, as plain lines. */
export function withoutTables({ attribute }: Vocabulary, lines: PlainLine[]): PlainLine[] {
  const isLabel = (word: string): boolean => STATS.has(keyOf(word)) || attribute(word.replace(/:$/, '')) !== undefined;
  const plain: PlainLine[] = [];
  let used: PlainLine | undefined;
  for (const [index, line] of lines.entries()) {
    if (line === used) continue;
    const [next, third] = [lines[index + 1], lines[index + 2]];
    const values = next && /^[|\s]*[+−-]?d?\d/i.test(next.text) ? wordsOf(next.text) : [];
    const labels =
      values.length === 1 && isLabel(line.text) ? [line.text] : values.length > 0 ? wordsOf(line.text) : [];
    const [label = '', value, ...more] = NOTE.test(line.text) || !/[|\t]/.test(line.text) ? [] : cellsOf(line.text);
    if (
      third &&
      labels.filter(isLabel).length > 1 &&
      !/\d/.test(line.text) &&
      areValues(wordsOf(third.text).slice(0, 2))
    )
      refuseLocally(`Line ${line.number} heads several rows, but no column is called Name. Add one.`);
    if (labels.length > 0 && labels.length === values.length && labels.some(isLabel) && areValues(values)) {
      plain.push({ ...line, heading: false, text: labels.map((each, at) => `${each} ${values[at] ?? ''}`).join(', ') });
      used = next;
    } else if (value && (isLabel(label) || isReserved(label))) {
      const rest = more.map((cell, at) => (areValues([cell]) && at % 2 === 1 ? ` ${cell}` : `, ${cell}`));
      plain.push({ ...line, text: `${label.replace(/:$/, '')}: ${value}${rest.join('')}` });
    } else plain.push(line);
  }
  return plain;
}
