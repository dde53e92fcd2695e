import { memo, type ReactNode } from 'react';
import { Clocks } from '../clocks/Clocks';
import { useMedia } from '../controls/media';
import { onDemand } from '../controls/on-demand';
import { BackupReminder } from '../files/BackupReminder';
import { GmFoot } from '../gm/GmFoot';
import { GmPanel } from '../gm/GmPanel';
import { AttackRequests, Queue } from '../gm/Queue';
import { hasDesk } from '../gm/playing';
import { Log } from '../log/Log';
import { ScenePanel } from '../pages/ScenePanel';
import { Announcer } from '../stage/Announcer';
import { usePlace, useView } from '../table/open-table';
import { Party } from './Party';
import { PlayArea } from './PlayArea';
import { SheetPanel } from './SheetPanel';
import { TableWatch } from './TableWatch';
import { Tabs } from './Tabs';

const FightBoard = onDemand(async () => (await import('./FightBoard')).FightBoard, { prefetch: true });

/** Arranges the party, the scene or the sheet, the play area, the GM's panel and the log for the size of the screen. */
export const Columns = memo(function Columns(): ReactNode {
  const view = useView();
  const { id, gm, fight, clocks } = view;
  const { tab, layout } = usePlace();
  const [wide, phone] = [layout === 'wide', layout === 'phone'];
  const spacious = useMedia('(min-width: 40em) and (min-height: 34em)');
  const partyOnTop = hasDesk(view) && !fight && spacious;

  // With no clock to show, the button that adds one takes a row only where the GM runs things from.
  const withClocks = !partyOnTop && (clocks.length > 0 || (wide && gm !== null && (hasDesk(view) || tab === 'scene')));
  const clockRow = withClocks && <Clocks className="felt shrink-0 justify-between border-b px-2" />;

  const board = fight && <FightBoard fight={fight} />;
  // On a small screen it takes its room from the sheet, and none from the hand.
  const reminder = gm && <BackupReminder tableId={id} />;
  const pages = (
    <>
      {tab === 'scene' && <ScenePanel />}
      <SheetPanel partyInView={partyOnTop} />
    </>
  );

  return (
    <>
      <TableWatch />
      <Announcer />
      {wide && reminder}
      {partyOnTop && (
        <section
          aria-label="Party and clocks"
          className={`felt flex shrink-0 items-center print:hidden ${wide ? 'mx-3 mt-2 -mb-1 rounded-xl shadow-md' : 'safe-x border-b'}`}
        >
          <Party className="overflow-x-auto" />
          <Clocks className="max-w-[55%] shrink-0 pr-2" />
        </section>
      )}
      {wide && board && (
        <section aria-label="Board" className="shrink-0">
          {board}
        </section>
      )}
      {wide ? (
        <main
          className={`grid min-h-0 flex-1 gap-3 p-3 print:block print:p-0 ${hasDesk(view) ? 'grid-cols-[minmax(0,11fr)_minmax(0,13fr)_minmax(0,8fr)]' : 'grid-cols-[minmax(0,10fr)_minmax(0,14fr)_minmax(0,8fr)]'}`}
        >
          <div className="paper flex min-h-0 flex-col overflow-hidden rounded-xl shadow-md print:block print:overflow-visible print:shadow-none">
            {gm && <Tabs />}
            {pages}
          </div>
          <PlayArea />
          <div className="paper flex min-h-0 flex-col overflow-hidden rounded-xl shadow-md print:hidden">
            {clockRow}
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
            {tab !== 'edit' && clockRow}
            {pages}
            {tab === 'gm' && (
              <div className="felt scrolls flex flex-1 flex-col print:hidden">
                {!partyOnTop && (
                  <div className="flex shrink-0 flex-wrap justify-end border-b">
                    {hasDesk(view) && <Party className="max-h-40 basis-48 flex-wrap overflow-y-auto" />}
                    {!withClocks && <Clocks className="shrink-0" />}
                  </div>
                )}
                <Queue />
                <GmPanel />
                <GmFoot />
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
