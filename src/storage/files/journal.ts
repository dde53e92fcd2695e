import type { Entry } from '../../table/entry';
import { marksOf, stepsOf } from '../../table/journal/entry-details';
import { sentenceOf, wordsOf } from '../../table/journal/entry-text';
import { markdownText } from './markdown-text';

function blockOf(entry: Entry): string {
  if (entry.kind === 'scene') return `### ${markdownText(entry.text)}`;
  const details = [...wordsOf(entry), stepsOf(entry).join('; ')].filter(Boolean);
  const line = markdownText(sentenceOf(entry));
  const marks = marksOf(entry)
    .map((mark) => ` *(${mark})*`)
    .join('');
  return [
    `- ${entry.struck ? `~~${line}~~` : line}${marks}`,
    ...details.map((detail) => `  - ${markdownText(detail)}`),
  ].join('\n');
}

const DAYS = new Intl.DateTimeFormat(undefined, { dateStyle: 'long' });

/** The part of a journal that follows the entry `previous`. */
export function journalAfter(previous: Entry | undefined, entries: readonly Entry[]): string {
  const days = [previous, ...entries].map((entry) => entry && DAYS.format(entry.at));
  const blocks = entries.map((entry, index) => {
    const afterScene = (entries[index - 1] ?? previous)?.kind === 'scene';
    const gap = entry.kind === 'scene' || afterScene ? '\n' : '';
    return `${days[index + 1] === days[index] ? gap : `\n## ${days[index + 1]}\n\n`}${blockOf(entry)}\n`;
  });
  return blocks.join('');
}

/** The log, oldest entry first, as Markdown. */
export function journalOf(title: string, entries: readonly Entry[]): string {
  return `# ${markdownText(title)}\n${journalAfter(undefined, entries)}`;
}
