import type { Token } from 'marked';
import { createElement, Fragment, type ReactNode, useMemo } from 'react';
import { partsOf, type Piece, piecesOf } from '../../table/scenes/markdown';

/** Deeper than anyone nests on purpose. */
const DEEPEST = 30;

const TAGS = { paragraph: 'p', blockquote: 'blockquote', strong: 'strong', em: 'em', del: 'del' } as const;

/** Draws a piece in its own way, or gives undefined for the usual one. */
export type Special = (piece: Piece, draw: (pieces: readonly Token[]) => ReactNode) => ReactNode;

function usual(piece: Piece, draw: (pieces: readonly Token[]) => ReactNode): ReactNode {
  const inside = (): ReactNode => draw(partsOf(piece));
  switch (piece.type) {
    case 'paragraph':
      return <p dir="auto">{inside()}</p>;
    case 'blockquote':
    case 'strong':
    case 'em':
    case 'del':
      return createElement(TAGS[piece.type], null, inside());
    case 'heading':
      // The page's title is the second level.
      return createElement(piece.depth <= 2 ? 'h3' : 'h4', { dir: 'auto' }, inside());
    case 'list':
      return piece.ordered ? <ol start={Number(piece.start)}>{inside()}</ol> : <ul>{inside()}</ul>;
    case 'list_item':
      return <li>{inside()}</li>;
    case 'table':
      return (
        <table>
          <thead>
            <tr>
              {piece.header.map(({ tokens, align }, at) => (
                <th key={at} style={{ textAlign: align ?? undefined }}>
                  {draw(tokens)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {piece.rows.map((cells, row) => (
              <tr key={row}>
                {cells.map(({ tokens, align }, at) => (
                  <td key={at} style={{ textAlign: align ?? undefined }}>
                    {draw(tokens)}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      );
    case 'link':
      return /^https?:\/\//i.test(piece.href) ? (
        <a href={piece.href} target="_blank" rel="noreferrer">
          {inside()}
        </a>
      ) : (
        piece.raw
      );
    case 'image':
      return <i className="text-soft">[{piece.text || 'A picture'}]</i>;
    case 'code':
      return <pre>{piece.text}</pre>;
    case 'codespan':
      return <code>{piece.text}</code>;
    case 'br':
      return <br />;
    case 'hr':
      return <hr />;
    case 'text':
      return piece.tokens ? inside() : piece.text;
    case 'escape':
      return piece.text;
    case 'space':
    case 'checkbox':
      return null;
    default:
      return piece.raw;
  }
}

/** Pieces as elements. No text is ever read as HTML, and nothing is fetched. */
export function drawPieces(pieces: readonly Token[], special?: Special, depth: number = 0): ReactNode {
  const draw = (parts: readonly Token[]): ReactNode => drawPieces(parts, special, depth + 1);
  return (pieces as Piece[]).map((piece, at) => (
    <Fragment key={at}>{depth > DEEPEST ? piece.raw : (special?.(piece, draw) ?? usual(piece, draw))}</Fragment>
  ));
}

export function Markdown({ text }: { text: string }): ReactNode {
  return useMemo(() => <div className="page-text">{drawPieces(piecesOf(text))}</div>, [text]);
}
