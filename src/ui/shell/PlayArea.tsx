import { memo, type ReactNode } from 'react';
import { Drafts } from '../../store/play/drafts';
import { Panel } from '../../store/play/panel';
import { latestResult } from '../../store/table/log-window';
import { OpenTable } from '../../store/table/open-table';
import type { CommonAction } from '../../table/model/action';
import { nameOf } from '../../table/model/names';
import { StandsFor } from '../controls/StandsFor';
import { useMedia } from '../controls/media';
import { useScrollReset } from '../controls/scroll-reset';
import { useSelect } from '../controls/stores';
import { useGameScreens } from '../game/screens';
import { ActFor } from '../gm/ActFor';
import { CorrectLast } from '../gm/CorrectLast';
import { AttackRulings, FightPanel } from '../gm/FightPanel';
import { GmFoot } from '../gm/GmFoot';
import { GmPanel, QuickJudge } from '../gm/GmPanel';
import { usePlaysHere, useSheetInView } from '../gm/playing';
import { useSubjects } from '../gm/subject';
import { OwnResult } from '../log/OwnResult';
import { Stage } from '../stage/Stage';
import { useCurrentAction } from '../table/current-action';
import { usePlace, useSheet, useView } from '../table/open-table';
import { CallProgress } from './CallProgress';

/** The felt: the latest result, the tray, and as much of the GM's panel as the screen has room for. */
export const PlayArea = memo(function PlayArea(): ReactNode {
  const view = useView();
  const { gm, fight } = view;
  const { Tray } = useGameScreens();
  const { tab, layout, characterId } = usePlace();
  const sheet = useSheet(characterId);
  const top = useScrollReset<HTMLElement>(useSelect(OpenTable, (table) => table.story));

  const action = useCurrentAction<CommonAction>(view, characterId);
  const playsHere = usePlaysHere();
  const sheetInView = useSheetInView(characterId);
  const { subject, next } = useSubjects();

  const [wide, phone] = [layout === 'wide', layout === 'phone'];
  const withPanel = wide && gm && !fight;
  // With little height, the result makes way while the next action is put together.
  const tight = useMedia('(max-height: 33.99em)') || phone;
  const composing = useSelect(Drafts, (state) => state.composing);
  // Beside a scene there is no tray until somebody has something to do with it.
  const needed = phone ? action?.call !== undefined : fight !== null || action !== undefined || composing;
  const trayTab = tab === 'scene' ? needed : !phone || tab === 'sheet' || tab === 'fight';
  const withTray = playsHere && trayTab && (!gm || fight !== null || next !== null);
  const makingWay = tight && withTray && composing;
  const hasResult = useSelect(OpenTable, ({ entries }) => latestResult(entries) !== undefined);
  const judging = useSelect(Panel, (state) => state.judging);
  const resting = withPanel ? judging : tight && hasResult && !makingWay;
  const unnamed = gm && !fight && (withPanel ? subject !== next && action !== undefined : !sheetInView);
  const phoneHeight = tab === 'fight' || tab === 'scene' ? 'max-h-[calc(100%-min(9.5rem,30%))]' : 'max-h-[88%]';

  const tray = sheet && withTray && (
    <>
      {unnamed && <p className="eyebrow mt-auto shrink-0 truncate px-3 py-1">{nameOf(sheet)}</p>}
      <Tray key={sheet.id} sheet={sheet} />
    </>
  );

  return (
    <section
      ref={top}
      aria-label="Play"
      // A tall result may be all that it holds, and a keyboard must still be able to scroll it.
      tabIndex={tab === 'gm' ? 0 : undefined}
      data-result={resting || undefined}
      className={`felt flex scroll-pb-20 flex-col print:hidden scrolls ${wide ? 'rounded-xl shadow-md' : ''} ${phone ? `${phoneHeight} cramped:not-data-result:max-h-[68%] shrink-0 shadow-[0_-6px_16px_#0003]` : ''}`}
    >
      <Stage fills={!tight && !withPanel}>{gm && <CorrectLast />}</Stage>
      {!makingWay && (
        <>
          {!gm && <OwnResult />}
          {gm && (wide || tab === 'fight') && <AttackRulings />}
          {gm && !wide && tab !== 'gm' && <QuickJudge />}
          {gm && !wide && tab === 'scene' && !withTray && <CallProgress />}
        </>
      )}
      {withPanel && <GmPanel />}
      <StandsFor meaning={fight && characterId}>
        {withPanel ? tray && <div className="scrolls min-h-28 scroll-pb-20">{tray}</div> : tray}
      </StandsFor>
      {withPanel && <GmFoot />}
      {gm && fight && trayTab && (
        <div className="grid shrink-0 px-3 pb-2 empty:hidden">
          <ActFor />
        </div>
      )}
      {wide && gm && fight && <FightPanel fight={fight} />}
    </section>
  );
});
