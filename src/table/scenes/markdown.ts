import { type MarkedToken, Marked, type Token, type Tokens } from 'marked';
import type { Names } from './names';
import { linkWords } from './resolve';
import { LINK, replaceLinks } from './syntax';

/** A piece of a page. The text of a `sceneLink` is what stands between its brackets. */
export type Piece = MarkedToken | { type: 'sceneLink'; raw: string; text: string };

const LINK_FIRST = new RegExp(`^${LINK.source}`);
const never = (): undefined => undefined;

const MARKDOWN = new Marked({
  breaks: true,
  // HTML stays text, and so does a line such as “[Note]: later”, which would otherwise vanish as a definition.
  tokenizer: { html: never, tag: never, def: never },
  extensions: [
    {
      name: 'sceneLink',
      level: 'inline',
      tokenizer(source) {
        const [raw, text] = LINK_FIRST.exec(source) ?? [];
        return raw ? { type: 'sceneLink', raw, text } : undefined;
      },
    },
  ],
});

export function piecesOf(text: string): Piece[] {
  try {
    return MARKDOWN.lexer(text) as Piece[];
  } catch {
    // Thousands of nested marks overflow the lexer's stack. The page must still be readable.
    return [{ type: 'code', raw: text, text }];
  }
}

export function partsOf(piece: Piece): Piece[] {
  const parts: Token[] = piece.type === 'list' ? piece.items : 'tokens' in piece ? (piece.tokens ?? []) : [];
  return parts as Piece[];
}

/** A passage, a clue or a line of a random table as plain words, which is how the log holds it. */
export function plainWords(names: Names, piece: Piece): string {
  const all = (pieces: readonly Token[], between: string): string =>
    pieces
      .map((each) => plainWords(names, each as Piece))
      .filter(Boolean)
      .join(between);
  switch (piece.type) {
    case 'sceneLink':
      return linkWords(names, piece.text);
    case 'br':
      return '\n';
    case 'blockquote':
      return all(piece.tokens, '\n\n');
    case 'list':
      return all(piece.items, '\n');
    // What is nested under a clue or a line is the GM's note on it.
    case 'list_item':
      return all(piece.tokens.slice(0, piece.tokens.findIndex(({ type }) => type !== 'checkbox') + 1), '');
    case 'table':
      return [piece.header, ...piece.rows].map((row) => row.map(({ tokens }) => all(tokens, '')).join(', ')).join('\n');
    default:
      return partsOf(piece).length === 0 && 'text' in piece ? piece.text : all(partsOf(piece), '');
  }
}

/** A whole page as players get it: still Markdown, with each link as its words. */
export function pageForPlayers(names: Names, text: string): string {
  return replaceLinks(text, (inside) => linkWords(names, inside).replace(/[\\`*_~[\]<>|#]/g, '\\$&'));
}

export function cluesIn(pieces: readonly Piece[]): Tokens.ListItem[] {
  return pieces.flatMap((piece) => [
    ...(piece.type === 'list_item' && piece.task ? [piece] : []),
    ...cluesIn(partsOf(piece)),
  ]);
}

/** A page's text with one of its clues, counted from 0, ticked or not. */
export function withTick(text: string, clue: number, ticked: boolean): string {
  const ticks = (page: string): boolean[] => cluesIn(piecesOf(page)).map(({ checked }) => checked === true);
  if (ticks(text)[clue] !== !ticked) return text;
  // The lexer gives no places, and a box in code is no clue, so each box is tried until the right clue changes.
  for (const box of [...text.matchAll(/[-*+.)][ \t]+\[[ xX]\]/g)].slice(clue)) {
    const at = box.index + box[0].length - 2;
    const tried = text.slice(0, at) + (ticked ? 'x' : ' ') + text.slice(at + 1);
    if (ticks(tried)[clue] === ticked) return tried;
  }
  return text;
}
