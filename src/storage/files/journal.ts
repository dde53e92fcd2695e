import type { Entry } from '../../table/entry';
import { marksOf, stepsOf } from '../../table/journal/entry-details';
import { sentenceOf, wordsOf } from '../../table/journal/entry-text';
import { groupIdOf, tallyOf, tallySentence, withGroups } from '../../table/journal/group-test';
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

/** A group test is its tally, with each result under it. */
function itemOf(entries: readonly Entry[]): string {
  const blocks = entries.map(blockOf).join('\n');
  if (!groupIdOf(entries[0])) return blocks;
  return `- ${markdownText(tallySentence(tallyOf(entries)))}\n  ${blocks.replaceAll('\n', '\n  ')}`;
}

const DAYS = new Intl.DateTimeFormat(undefined, { dateStyle: 'long' });

/** The part of a journal that follows the entry `previous`. */
export function journalAfter(previous: Entry | undefined, entries: readonly Entry[]): string {
  const items = withGroups(entries);
  const firsts = [previous, ...items.map(([first]) => first)];
  const days = firsts.map((entry) => entry && DAYS.format(entry.at));
  const blocks = items.map((item, index) => {
    const gap = item[0]?.kind === 'scene' || firsts[index]?.kind === 'scene' ? '\n' : '';
    return `${days[index + 1] === days[index] ? gap : `\n## ${days[index + 1]}\n\n`}${itemOf(item)}\n`;
  });
  return blocks.join('');
}

/** The log, oldest entry first, as Markdown. */
export function journalOf(title: string, entries: readonly Entry[]): string {
  return `# ${markdownText(title)}\n${journalAfter(undefined, entries)}`;
}
