import { folded, searchWords } from '../log/fold';
import type { Page } from '../model/page';

/** How much of a long line is kept before the word that was found, and in all. */
const LEAD = 30;
const EXCERPT = 140;

export interface PageMatch {
  page: Page;
  excerpt: string;
}

function excerptOf(text: string, foldedText: string, word: string): string {
  const at = foldedText.indexOf(word);
  if (at < 0) return '';
  // Folding changes lengths but keeps line breaks, so the line is found by its number.
  const written = text.split('\n')[foldedText.slice(0, at).split('\n').length - 1] ?? '';
  const line = written.replace(/^[\s>#-]*(\[[ x]\] )?|\[\[|\]\]|\*/g, '');
  const from = line.lastIndexOf(' ', folded(line).indexOf(word) - LEAD) + 1;
  return (from > 0 ? '…' : '') + line.slice(from, from + EXCERPT);
}

/** Prepares a search of pages, whose texts are given by id. It finds those with each typed word, in any order. */
export function pageSearch(
  pages: readonly Page[],
  texts: ReadonlyMap<string, string | null> | undefined,
): (typed: string) => PageMatch[] {
  const prepared = pages.map((page) => {
    const text = texts?.get(page.id) ?? '';
    return { page, text, title: folded(page.title), body: folded(text) };
  });
  return (typed) => {
    const words = searchWords(typed);
    return prepared
      .filter(({ title, body }) => words.every((word) => title.includes(word) || body.includes(word)))
      .map(({ page, text, body }) => ({ page, excerpt: words[0] ? excerptOf(text, body, words[0]) : '' }));
  };
}
