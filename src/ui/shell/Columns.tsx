import { memo, type ReactNode, use } from 'react';
import { Drafts } from '../../store/play/drafts';
import { isStaged } from '../../store/table/log-window';
import { OpenTable } from '../../store/table/open-table';
import { deferred, useDeferred } from '../controls/deferred';
import { useMedia } from '../controls/media';
import { useScrollReset } from '../controls/scroll-reset';
import { StandsFor } from '../controls/StandsFor';
import { useSelect } from '../controls/stores';
import { GameToolsContext, useGameScreens } from '../game/screens';
import { RosterBar } from '../roster/RosterBar';
import { SheetPage } from '../sheet/SheetPage';
import { Announcer } from '../stage/Announcer';
import { Stage } from '../stage/Stage';
import { usePlace, useSheet, useView } from '../table/open-table';
import { Tabs } from './Tabs';

const PANELS = deferred(() => import('./panels'));
const EDITOR = deferred(() => import('../sheet/Editor'));

const PANEL = 'relative min-h-0 overflow-y-auto';

/** Arranges the sheet, the play area, the GM's panel and the log for the size of the screen. */
export const Columns = memo(function Columns(): ReactNode {
  const { id, gm, game, fight } = useView();
  const { SheetBody, Tray } = useGameScreens();
  const { tab, layout, characterId } = usePlace();
  const sheet = useSheet(characterId);
  const composing = useSelect(Drafts, (drafts) => drafts.composing);
  const tools = use(GameToolsContext);
  const [arrived, editor] = [useDeferred(PANELS), useDeferred(EDITOR)];
  const panels = tools && arrived;
  const sheetTop = useScrollReset<HTMLDivElement>(`${String(tab === 'edit')} ${characterId ?? ''}`);
  const playTop = useScrollReset<HTMLElement>(useSelect(OpenTable, (table) => table.story));

  const [wide, phone] = [layout === 'wide', layout === 'phone'];
  // With little height, the result makes way while the next action is put together.
  const tight = useMedia('(max-height: 33.99em)') || phone;
  const withTray = !phone || tab === 'sheet' || tab === 'fight';
  const makingWay = tight && composing && withTray;
  const hasResult = useSelect(OpenTable, ({ entries }) => entries?.some(isStaged) ?? false);
  const onSheet = wide || tab === 'sheet' || tab === 'edit';
  const stageSize = phone
    ? 'h-[clamp(108px,17dvh,11rem)] min-h-[6.5em] text-[min(1rem,5.5vw)]'
    : wide && gm && !fight
      ? `${game === 'dice' ? 'h-[clamp(9rem,100dvh-37rem,26rem)]' : 'h-[clamp(9rem,100dvh-43rem,22rem)]'} shrink-0`
      : 'min-h-[104px] flex-1';
  const absence =
    characterId === null ? 'Nobody is at this table yet.' : 'This sheet cannot be read. It has been left as it is.';

  // The sheet is always in the page, so that it is what prints.
  const sheetPanel = (
    <div
      key="sheet"
      ref={sheetTop}
      className={`paper ${PANEL} flex-1 print:block print:overflow-visible ${onSheet ? '' : 'hidden'} ${wide ? 'rounded-xl shadow-md' : ''}`}
    >
      {gm && <RosterBar />}
      {sheet && tab === 'edit' && tools && editor && <editor.Editor key={sheet.id} sheet={sheet} />}
      {sheet && (
        <SheetPage
          key={`page ${sheet.id}`}
          sheet={sheet}
          printOnly={tab === 'edit'}
          portrait={panels && <panels.Portrait characterId={sheet.id} name={sheet.name} />}
        >
          <SheetBody sheet={sheet} />
          {panels && <panels.SheetFoot sheet={sheet} />}
        </SheetPage>
      )}
      {sheet === null && <p className="hint p-8 text-center">{absence}</p>}
    </div>
  );

  const playArea = (
    <section
      ref={playTop}
      aria-label="Play"
      data-result={(tight && hasResult && !makingWay) || undefined}
      className={`felt flex scroll-pb-20 flex-col print:hidden ${PANEL} ${wide ? 'rounded-xl shadow-md' : ''} ${phone ? 'max-h-[88%] shrink-0 shadow-[0_-6px_16px_#0003]' : ''}`}
    >
      {!makingWay && (
        <Stage className={stageSize} onlyWithResult={tight}>
          {gm && panels && <panels.CorrectLast />}
        </Stage>
      )}
      {!gm && !makingWay && panels && <panels.OwnResult />}
      {gm && !makingWay && (wide || tab === 'fight') && panels && <panels.AttackRulings />}
      {!wide && gm && tab !== 'gm' && !makingWay && panels && <panels.QuickJudge />}
      <StandsFor meaning={fight && characterId}>{sheet && withTray && <Tray key={sheet.id} sheet={sheet} />}</StandsFor>
      {wide && gm && fight && panels && <panels.FightPanel fight={fight} />}
      {wide && gm && !fight && (
        <div className={`${PANEL} min-h-40 flex-1 border-t bg-black/15`}>{panels && <panels.GmPanel />}</div>
      )}
    </section>
  );

  const board = fight && panels && <panels.FightBoard fight={fight} />;
  // On a small screen it takes its room from the sheet, and none from the hand.
  const reminder = gm && panels && <panels.BackupReminder tableId={id} />;
  const tabbed = (
    <>
      {reminder}
      {sheetPanel}
      {tab === 'gm' && <div className={`felt ${PANEL} flex-1 print:hidden`}>{panels && <panels.GmPanel />}</div>}
      {tab === 'fight' && board}
      {tab === 'log' && panels && <panels.Log />}
    </>
  );

  return (
    <>
      {panels && <panels.TableWatch />}
      <Announcer />
      {wide && reminder}
      {wide && board && (
        <section aria-label="Board" className="shrink-0">
          {board}
        </section>
      )}
      {wide ? (
        <main className="grid min-h-0 flex-1 grid-cols-[minmax(0,10fr)_minmax(0,14fr)_minmax(0,8fr)] gap-3 p-3 print:block print:p-0">
          {sheetPanel}
          {playArea}
          <div className="paper flex min-h-0 flex-col overflow-hidden rounded-xl shadow-md print:hidden">
            {gm && panels && <panels.Queue />}
            {panels && <panels.Log />}
          </div>
        </main>
      ) : (
        <main
          className={`felt safe-x min-h-0 flex-1 print:block print:bg-transparent ${phone ? 'flex flex-col' : 'grid grid-cols-2'}`}
        >
          <div className={`flex min-h-0 min-w-0 flex-1 flex-col print:block print:border-0 ${phone ? '' : 'border-r'}`}>
            {tabbed}
            {!phone && <Tabs />}
          </div>
          {(withTray || tab === 'gm') && playArea}
        </main>
      )}
      {phone && <Tabs />}
    </>
  );
});
