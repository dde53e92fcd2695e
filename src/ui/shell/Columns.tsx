import { memo, type ReactNode } from 'react';
import { Announcer } from '../stage/Announcer';
import { usePlace, useView } from '../table/open-table';
import { PlayArea } from './PlayArea';
import { SheetPanel } from './SheetPanel';
import { Tabs } from './Tabs';
import { SCROLLS, usePanels } from './use-panels';

/** Arranges the sheet, the play area, the GM's panel and the log for the size of the screen. */
export const Columns = memo(function Columns(): ReactNode {
  const { id, gm, fight } = useView();
  const { tab, layout } = usePlace();
  const panels = usePanels();
  const [wide, phone] = [layout === 'wide', layout === 'phone'];

  const board = fight && panels && <panels.FightBoard fight={fight} />;
  // On a small screen it takes its room from the sheet, and none from the hand.
  const reminder = gm && panels && <panels.BackupReminder tableId={id} />;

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
          <SheetPanel />
          <PlayArea />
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
            {reminder}
            <SheetPanel />
            {tab === 'gm' && (
              <div className={`felt ${SCROLLS} flex-1 print:hidden`}>{panels && <panels.GmPanel />}</div>
            )}
            {tab === 'fight' && board}
            {tab === 'log' && panels && <panels.Log />}
            {!phone && <Tabs />}
          </div>
          {!(phone && (tab === 'edit' || tab === 'log')) && <PlayArea />}
        </main>
      )}
      {phone && <Tabs />}
    </>
  );
});
