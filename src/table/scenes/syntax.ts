import type { Clock } from '../model/clock';

// How links are written. What they find is in `resolve.ts`.

export const LINK = /\[\[((?:(?!\[\[|\]\]).){1,1000})\]\]/;

const FENCE = /^ {0,3}(`{3}|~{3})[^]*?(?:^ {0,3}\1|(?![^]))/;
const CODE_OR_LINK = new RegExp(`${FENCE.source}|\`[^\`\\n]+\`|\\\\\\[|${LINK.source}`, 'gm');

/** Replaces each link with what `replace` makes of the words between its brackets. Code is left as it is. */
export function replaceLinks(text: string, replace: (inside: string) => string): string {
  return text.replace(CODE_OR_LINK, (whole, _fence, inside?: string) => (inside ? replace(inside) : whole));
}

/** What stands between the brackets of each link. */
export function linksIn(text: string): string[] {
  return [...text.matchAll(CODE_OR_LINK)].flatMap(([, , inside]) => inside ?? []);
}

/** `Name|other words`. In a table the bar is written `\|`. */
export function splitLink(inside: string): { target: string; alias: string } {
  const [target = '', ...alias] = inside.split(/\\?\|/);
  return { target: target.trim(), alias: alias.join('|').trim() };
}

/** `Name 0/6` or `Name 0/6, hidden`. */
export function readClock(target: string): Omit<Clock, 'id'> | null {
  const [, name, filled, size, hidden] = /^(.*\S)\s+(\d+) ?\/ ?(\d+)(, *hidden)?$/i.exec(target) ?? [];
  return name ? { name, filled: Number(filled), size: Number(size), hidden: hidden !== undefined } : null;
}

/** `Name: 1 Troll, 3 Goblins`. A name may hold a colon of its own. */
export function readEncounter(target: string): { name: string; foes: string[] } | null {
  const [, name, foes] = /^(.*[^\s:])\s*:\s+(\S.*)$/.exec(target) ?? [];
  return name && foes ? { name, foes: foes.split(/,\s*/).filter(Boolean) } : null;
}

interface TestWords {
  /** The skill or attribute, with its difficulty. */
  head: string;
  against: string | undefined;
  success: string | undefined;
  failure: string | undefined;
  excellency: boolean;
}

/** `Notice 3 against Name, excellency, success: Clock, failure: Other clock`, with all but its head optional. */
export function splitTest(target: string): TestWords {
  const [first = '', ...options] = target.split(/,\s*(?=success:|failure:|excellency\s*(?:,|$))/i);
  const [, head = first, against] = /^(.*?)\s+against\s+(.+)$/i.exec(first) ?? [];
  const option = (word: string): string | undefined =>
    options
      .find((each) => each.toLowerCase().startsWith(word))
      ?.slice(word.length)
      .trim();
  return {
    head: head.trim(),
    against,
    success: option('success:'),
    failure: option('failure:'),
    excellency: option('excellency') !== undefined,
  };
}
