import { Dices, Eye } from 'lucide-react';
import type { Tokens } from 'marked';
import { type ReactNode, useMemo, useState } from 'react';
import { Pages } from '../../store/table/pages';
import type { Page } from '../../table/model/page';
import { cluesIn, pageForPlayers, piecesOf, plainWords, withTick } from '../../table/scenes/markdown';
import type { Names } from '../../table/scenes/names';
import { resolveLink } from '../../table/scenes/resolve';
import { splitLink } from '../../table/scenes/syntax';
import { Button } from '../controls/Button';
import { Check } from '../controls/Check';
import { bringIntoView } from '../controls/reveal';
import { useStore } from '../controls/stores';
import { PagePicture } from './Handout';
import { drawPieces, type Special } from './Markdown';
import { SceneLink } from './SceneLink';
import { ShowButtons } from './ShowButtons';

interface ClueProps {
  pageId: string;
  /** Its place among the page's clues. */
  number: number;
  ticked: boolean;
  words: string;
  line: ReactNode;
  children: ReactNode;
}

function Clue({ pageId, number, ticked, words, line, children }: ClueProps): ReactNode {
  const pages = useStore(Pages);
  const [offering, setOffering] = useState(false);
  function tick(on: boolean): Promise<boolean> {
    setOffering(on);
    return pages.rewrite(pageId, (text) => withTick(text, number, on));
  }
  return (
    <li data-clue>
      <div className={`flex items-center *:first:flex-1 ${ticked ? 'text-soft' : ''}`}>
        <Check checked={ticked} onChange={tick}>
          {line}
        </Check>
        {ticked && (
          <Button
            className="button quiet"
            icon={Eye}
            label={`Show: ${words}`}
            aria-expanded={offering}
            onClick={() => setOffering(!offering)}
          />
        )}
      </div>
      {offering && (
        <div ref={bringIntoView} className="pb-2 pl-8">
          <ShowButtons kind="clue" pageId={pageId} words={() => words} />
        </div>
      )}
      <div className="pl-8">{children}</div>
    </li>
  );
}

function RandomTable({ list, names, lines }: { list: Tokens.List; names: Names; lines: ReactNode[] }): ReactNode {
  const pages = useStore(Pages);
  const [drawn, setDrawn] = useState<{ line: number; times: number }>();
  const first = Number(list.start);
  const item = drawn && list.items[drawn.line];
  return (
    <div className="rounded-lg border p-2">
      <ol start={first}>
        {lines.map((line, at) => (
          <li
            key={at}
            aria-current={at === drawn?.line || undefined}
            className="rounded px-1 aria-[current]:bg-brass/25 aria-[current]:font-semibold"
          >
            {line}
          </li>
        ))}
      </ol>
      <div className="mt-1 flex items-center gap-3 print:hidden">
        <Button
          className="button shrink-0"
          icon={Dices}
          onClick={() => setDrawn({ line: pages.drawLine(lines.length), times: (drawn?.times ?? 0) + 1 })}
        >
          Draw one
        </Button>
        <span role="status" aria-label="Line drawn" className="text-sm leading-tight">
          {/* The key makes a screen reader say a line again when it is drawn twice. */}
          {item && (
            <span key={drawn.times} className="line-clamp-2">
              {first + drawn.line}. {plainWords(names, item)}
            </span>
          )}
        </span>
      </div>
    </div>
  );
}

function drawForGm(pageId: string, pieces: ReturnType<typeof piecesOf>, names: Names): ReactNode {
  const clues = new Map(cluesIn(pieces).map((clue, number) => [clue, number]));
  const special: Special = (piece, draw) => {
    if (piece.type === 'sceneLink')
      return <SceneLink link={resolveLink(names, piece.text)} alias={splitLink(piece.text).alias} />;
    if (piece.type === 'blockquote')
      return (
        <blockquote>
          {draw(piece.tokens)}
          <ShowButtons kind="passage" pageId={pageId} words={() => plainWords(names, piece)} />
        </blockquote>
      );
    if (piece.type === 'list' && piece.ordered && piece.items.length > 1 && !piece.items.some(({ task }) => task))
      return <RandomTable list={piece} names={names} lines={piece.items.map(({ tokens }) => draw(tokens))} />;
    if (piece.type !== 'list_item' || !piece.task) return undefined;
    const [line, ...notes] = piece.tokens.filter(({ type }) => type !== 'checkbox');
    return (
      <Clue
        pageId={pageId}
        number={clues.get(piece) ?? 0}
        ticked={piece.checked === true}
        words={plainWords(names, piece)}
        line={line && draw([{ ...line, type: 'text' }])}
      >
        {draw(notes)}
      </Clue>
    );
  };
  return drawPieces(pieces, special);
}

/** A page as the GM runs it. */
export function PageReader({ page, text, names }: { page: Page; text: string; names: Names }): ReactNode {
  const pieces = useMemo(() => piecesOf(text), [text]);
  const drawn = useMemo(() => drawForGm(page.id, pieces, names), [page.id, pieces, names]);
  return (
    <>
      {page.pictureId && (
        <div className="space-y-2">
          <PagePicture page={page} className="max-h-56" />
          <ShowButtons kind="picture" pageId={page.id} words={() => ''} />
        </div>
      )}
      {text.trim() ? (
        <>
          <div className="page-text">{drawn}</div>
          <div className="border-t pt-1">
            <ShowButtons kind="page" pageId={page.id} words={() => pageForPlayers(names, text)} />
          </div>
        </>
      ) : (
        <p className="hint">
          Tap Edit to write a scene here: passages to read aloud, clues, and links that call a test or start a fight.
          Players see only what you show them.
        </p>
      )}
    </>
  );
}
