import type { Entry } from '../../table/entry';
import { marksOf, sentenceOf, stepsOf, wordsOf } from '../../table/entry-text';
import { markdownText } from './markdown-text';

function blockOf(entry: Entry): string {
  if (entry.kind === 'scene') return `\n### ${markdownText(entry.text)}\n`;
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

/** The log, oldest entry first, as Markdown. */
export function journalOf(title: string, entries: readonly Entry[]): string {
  const days = new Intl.DateTimeFormat(undefined, { dateStyle: 'long' });
  let day = '';
  const blocks = entries.map((entry) => {
    const previous = day;
    day = days.format(entry.at);
    return `${day === previous ? '' : `\n## ${day}\n\n`}${blockOf(entry)}`;
  });
  return `# ${markdownText(title)}\n${blocks.join('\n').replace(/\n{3,}/g, '\n\n')}\n`;
}
