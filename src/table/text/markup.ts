import { QUOTED, split } from './mask';
import { ROW_NOUNS } from './words';

export interface PlainLine {
  number: number;
  text: string;
  /** An empty line or a rule comes before it. */
  gap: boolean;
  /** It was a heading, or all in bold. */
  heading: boolean;
  bullet: boolean;
  /** The number that was taken for its bullet, such as `2.` */
  marker: string;
}

const TAGS = 'b|i|u|s|p|em|strong|span|div|h[1-6]|ul|ol|li|size|colou?r|font|center|quote|code|spoiler|list|indent';
const MARKS = new RegExp(
  String.raw`${QUOTED.source}|[[<]/?(?:${TAGS})(?:[= ][^[\]<>]{0,80})?[\]>]|\*+|\x60+|(?<![\p{L}\d])_+|(?<![_])_+(?![\p{L}\d_])|\u200b`,
  'giu',
);
const SPACES = new RegExp(String.raw`${QUOTED.source}|(?:&nbsp;|[^\S\t])+`, 'g');
const BULLET = /^(?:[-*+•·–]\s|\d{1,3}[.)]\s(?=\D)|\[\*\]|<li>)\s*/i;
const HEADING = /^(?:#{1,6}\s|={2,}|<h\d|(?:\*\*[^*]+\*\*|\[b\][^[]+\[\/b\])$)/i;

const outsideQuotes = (text: string, pattern: RegExp, instead: string): string =>
  text.replace(pattern, (found) => (found.startsWith('"') ? found : instead));

/** Without Markdown, BBCode and simple HTML. */
export function withoutMarks(text: string): string {
  return outsideQuotes(outsideQuotes(text, MARKS, ''), SPACES, ' ').trim();
}

/** A row's description: its kind, its name and the text. */
export const ABOUT = new RegExp(
  String.raw`^About (${Object.values(ROW_NOUNS).join('|')}) (${QUOTED.source}|[^":]+): (.+)$`,
);

/** A note or a description as Copy as text writes it, in which nothing is mark-up. */
export const NOTE = new RegExp(`^(?:Notes?: |(?=${ABOUT.source}))(?<text>.+)$`);

function plainLine(raw: string): Pick<PlainLine, 'text' | 'heading' | 'bullet' | 'marker'> {
  const line = raw.trim().replace(/^(?:> ?){1,5}/, '');
  if (NOTE.test(line)) return { text: line, heading: false, bullet: false, marker: '' };
  if (/^(?:```|~~~)/.test(line)) return { text: '', heading: false, bullet: false, marker: '' };
  const text = withoutMarks(line.replace(BULLET, '').replace(/^(?:#{1,6}\s|={2,6})|(?<=[^=])={2,6}$/g, ''));
  const bullet = BULLET.exec(line)?.[0];
  return { text, heading: HEADING.test(line), bullet: !!bullet, marker: /^\d+./.exec(bullet ?? '')?.[0] ?? '' };
}

/** The lines that say something. */
export function plainLines(text: string): PlainLine[] {
  const lines: PlainLine[] = [];
  let gap = false;
  for (const [index, whole] of text.split('\n').entries())
    for (const raw of /<br/i.test(whole) && !NOTE.test(whole) ? split(whole, /<br ?\/?>/gi) : [{ text: whole }]) {
      const line = plainLine(raw.text);
      if (/^[\s|:=~+\u2010-\u2015-]*$/.test(line.text)) gap ||= !line.text.includes('|');
      else {
        lines.push({ ...line, number: index + 1, gap });
        gap = false;
      }
    }
  return lines;
}
