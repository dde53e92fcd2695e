/** A quotation that starts a word, so that the inches of 6'2" open none. */
export const QUOTED = /(?<![^\s,;:([])"(?:[^"\\]|\\.){0,1300}"/g;

/**
 * The text as patterns should see it: of the same length, with plain dashes and digits, and with whatever is in quotes
 * or brackets blanked out. A match in the mask is then cut from the text, which keeps its own spelling.
 */
export function masked(text: string): string {
  if (!/["([\u2010-\uff5e]/.test(text)) return text;
  return text
    .replace(QUOTED, (quote) => 'q'.repeat(quote.length))
    .replace(/[\u2010-\u2015−]/g, '-')
    .replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize('NFKC'))
    .replace(/\([^()]*\)|\[[^[\]]*\]/g, (aside) => `(${'_'.repeat(aside.length - 2)})`);
}

export interface Span {
  text: string;
  start: number;
  /** The separator that follows it. */
  closer: string;
}

/** Splits at separators that are outside quotes and brackets. */
export function split(text: string, separator: RegExp): Span[] {
  const cuts = [...masked(text).matchAll(separator), { 0: '', index: text.length }];
  return cuts.flatMap((cut, index) => {
    const before = cuts[index - 1];
    const from = before ? before.index + before[0].length : 0;
    const part = text.slice(from, cut.index).trimStart();
    return part ? { text: part.trimEnd(), start: cut.index - part.length, closer: cut[0] } : [];
  });
}

/** What is inside the quotes, if the whole text is one quotation. */
export function inQuotes(text: string): string | null {
  if (!text.startsWith('"') || !text.endsWith('"')) return null;
  try {
    return JSON.parse(text) as string;
  } catch {
    return null;
  }
}

export const unquoted = (text: string): string => inQuotes(text) ?? text;

/** Escapes all that an editor or a chat would change or break a line at. */
export function quoted(text: string): string {
  return JSON.stringify(text).replace(
    /[^\S ]|[\x7f-\x9f\u200b\ufffd]/g,
    (odd) => `\\u${odd.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}
