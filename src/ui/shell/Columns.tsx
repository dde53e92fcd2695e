import { memo, type ReactNode } from 'react';
import { BackupReminder } from '../files/BackupReminder';
import { GmPanel } from '../gm/GmPanel';
import { AttackRequests, Queue } from '../gm/Queue';
import { Log } from '../log/Log';
import { Announcer } from '../stage/Announcer';
import { usePlace, useView } from '../table/open-table';
import { FightBoard } from './FightBoard';
import { PlayArea } from './PlayArea';
import { SheetPanel } from './SheetPanel';
import { TableWatch } from './TableWatch';
import { Tabs } from './Tabs';

/** Arranges the sheet, the play area, the GM's panel and the log for the size of the screen. */
export const Columns = memo(function Columns(): ReactNode {
  const { id, gm, fight } = useView();
  const { tab, layout } = usePlace();
  const [wide, phone] = [layout === 'wide', layout === 'phone'];

  const board = fight && <FightBoard fight={fight} />;
  // On a small screen it takes its room from the sheet, and none from the hand.
  const reminder = gm && <BackupReminder tableId={id} />;

  return (
    <>
      <TableWatch />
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
            {gm && <Queue />}
            <Log />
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
              <div className="felt scrolls flex-1 print:hidden">
                <GmPanel />
              </div>
            )}
            {tab === 'fight' && gm && <AttackRequests />}
            {tab === 'fight' && board}
            {tab === 'log' && <Log />}
            {!phone && <Tabs />}
          </div>
          {!(phone && (tab === 'edit' || tab === 'log')) && <PlayArea />}
        </main>
      )}
      {phone && <Tabs />}
    </>
  );
});
