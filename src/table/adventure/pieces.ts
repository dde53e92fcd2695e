/** A line of a file, or a whole fence. `line` counts from 1, and `raw` is the piece as it was written. */
export type Piece = { line: number; raw: string } & (
  | { kind: 'text' }
  | { kind: 'heading'; title: string }
  | { kind: 'picture'; data: string }
  | { kind: 'unclosed' }
  | Fence
);

export interface Fence {
  kind: 'npc' | 'hero' | 'encounter' | 'page';
  /** What follows the kind on the first line. */
  label: string;
  body: string;
}

const KINDS = ['npc', 'hero', 'encounter', 'page'] as const;
const OPENING = /^ {0,3}(`{3,}(?=[^`]*$)|~{3,})\s*(\S*)(.*)$/s;
const HEADING = /^#(?:[ \t](.*))?$/s;
const PICTURE = /^!\[[^\]]*\]\((data:[^)]*)\)\s*$/;
/** Markdown lets a heading end with hashes that are not part of it. */
const CLOSING_HASHES = /(?:^|[ \t])#+$/;

export function linesOf(text: string): string[] {
  return text.split(/\r\n?|\n/);
}

function lineAt(line: number, raw: string): Piece {
  const heading = HEADING.exec(raw);
  if (heading)
    return { line, raw, kind: 'heading', title: (heading[1] ?? '').trim().replace(CLOSING_HASHES, '').trim() };
  const data = PICTURE.exec(raw)?.[1];
  return data ? { line, raw, kind: 'picture', data } : { line, raw, kind: 'text' };
}

/** Finds what gives a file its shape. A Markdown lexer would not do: it gives no line numbers, and rewrites white space. */
export function* piecesIn(lines: readonly string[], from: number = 0): Generator<Piece> {
  for (let at = from; at < lines.length; at++) {
    const [line, first] = [at + 1, lines[at] ?? ''];
    const [, marks, word = '', label = ''] = OPENING.exec(first) ?? [];
    if (!marks) {
      yield lineAt(line, first);
      continue;
    }
    const closes = (text: string): boolean => /^ {0,3}(?:`+|~+)\s*$/.test(text) && text.includes(marks);
    do at++;
    while (at < lines.length && !closes(lines[at] ?? ''));
    const raw = lines.slice(line - 1, at + 1).join('\n');
    const kind = KINDS.find((each) => each === word.toLowerCase());
    if (at === lines.length) yield { line, raw, kind: 'unclosed' };
    else yield kind ? { line, raw, kind, label, body: lines.slice(line, at).join('\n') } : { line, raw, kind: 'text' };
  }
}

export function headingText(title: string): string {
  const line = linesOf(title).join(' ').trim();
  return `# ${line}${CLOSING_HASHES.test(line) ? ' #' : ''}`;
}

export function fenceText({ kind, label, body }: Fence): string {
  const longest = (body.match(/`+/g) ?? []).reduce((most, { length }) => Math.max(most, length), 2);
  const marks = '`'.repeat(longest + 1);
  return `${marks}${`${kind} ${label}`.trim()}\n${body}\n${marks}`;
}
