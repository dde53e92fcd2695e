import type { Entry } from '../../table/entry';
import { sentenceOf, stepsOf, wordsOf } from '../../table/entry-text';

/** Escapes whatever Markdown or its common extensions could read as markup or a link, and keeps a text on its line. */
function plain(text: string): string {
  return text
    .trim()
    .replace(/[\\`*_{}[\]<>#|~&!$@^]|^[-+=]|(?<=^\d+)[.)]|:(?=\S)|(?<=www)\./gi, '\\$&')
    .replace(/\s*[\r\n]\s*/g, '<br>');
}

function blockOf(entry: Entry): string {
  if (entry.kind === 'scene') return `\n### ${plain(entry.text)}\n`;
  const details = [...wordsOf(entry), stepsOf(entry).join('; ')].filter(Boolean);
  const line = plain(sentenceOf(entry));
  return [`- ${entry.struck ? `~~${line}~~` : line}`, ...details.map((detail) => `  - ${plain(detail)}`)].join('\n');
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
  return `# ${plain(title)}\n${blocks.join('\n').replace(/\n{3,}/g, '\n\n')}\n`;
}
