import { memo, type ReactNode } from 'react';
import { Drafts } from '../../store/play/drafts';
import { latestResult } from '../../store/table/log-window';
import { OpenTable } from '../../store/table/open-table';
import { StandsFor } from '../controls/StandsFor';
import { useMedia } from '../controls/media';
import { useScrollReset } from '../controls/scroll-reset';
import { useSelect } from '../controls/stores';
import { useGameScreens } from '../game/screens';
import { CorrectLast } from '../gm/CorrectLast';
import { AttackRulings, FightPanel } from '../gm/FightPanel';
import { GmPanel, QuickJudge } from '../gm/GmPanel';
import { OwnResult } from '../log/OwnResult';
import { Stage } from '../stage/Stage';
import { usePlace, useSheet, useView } from '../table/open-table';

/** The felt: the latest result, the tray, and as much of the GM's panel as the screen has room for. */
export const PlayArea = memo(function PlayArea(): ReactNode {
  const { gm, fight } = useView();
  const { Tray } = useGameScreens();
  const { tab, layout, characterId } = usePlace();
  const sheet = useSheet(characterId);
  const top = useScrollReset<HTMLElement>(useSelect(OpenTable, (table) => table.story));

  const [wide, phone] = [layout === 'wide', layout === 'phone'];
  // With little height, the result makes way while the next action is put together.
  const tight = useMedia('(max-height: 33.99em)') || phone;
  const withTray = !phone || tab === 'sheet' || tab === 'fight';
  const makingWay = useSelect(Drafts, ({ composing }) => tight && withTray && composing);
  const hasResult = useSelect(OpenTable, ({ entries }) => latestResult(entries) !== undefined);

  return (
    <section
      ref={top}
      aria-label="Play"
      data-result={(tight && hasResult && !makingWay) || undefined}
      className={`felt flex scroll-pb-20 flex-col print:hidden scrolls ${wide ? 'rounded-xl shadow-md' : ''} ${phone ? 'max-h-[88%] cramped:not-data-result:max-h-[68%] shrink-0 shadow-[0_-6px_16px_#0003]' : ''}`}
    >
      <Stage fills={!tight && !(wide && gm && !fight)}>{gm && <CorrectLast />}</Stage>
      {!makingWay && (
        <>
          {!gm && <OwnResult />}
          {gm && (wide || tab === 'fight') && <AttackRulings />}
          {gm && !wide && tab !== 'gm' && <QuickJudge />}
        </>
      )}
      <StandsFor meaning={fight && characterId}>{sheet && withTray && <Tray key={sheet.id} sheet={sheet} />}</StandsFor>
      {wide && gm && fight && <FightPanel fight={fight} />}
      {wide && gm && !fight && (
        <div className="scrolls min-h-40 flex-1 border-t bg-black/15">
          <GmPanel />
        </div>
      )}
    </section>
  );
});
