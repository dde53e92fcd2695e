import { memo, type ReactNode, useState } from 'react';
import { useScrollReset } from '../controls/scroll-reset';
import { RosterBar } from '../roster/RosterBar';
import { SheetPage } from '../sheet/SheetPage';
import { usePlace, useSheet, useView } from '../table/open-table';
import { SCROLLS, usePanels } from './use-panels';

/** The sheet or its editor. The sheet is in the page on every tab, so that it is what prints. */
export const SheetPanel = memo(function SheetPanel(): ReactNode {
  const { gm } = useView();
  const { tab, layout, characterId } = usePlace();
  const sheet = useSheet(characterId);
  const panels = usePanels();
  const [editing, wide] = [tab === 'edit', layout === 'wide'];
  const top = useScrollReset<HTMLDivElement>(`${String(editing)} ${characterId ?? ''}`);
  // The editor is drawn unseen while a finger is on its way down on Edit, and dropped when it closes.
  const [nearId, setNearId] = useState<string | null>(null);
  if (editing && nearId !== null) setNearId(null);
  const absence =
    characterId === null ? 'Nobody is at this table yet.' : 'This sheet cannot be read. It has been left as it is.';

  return (
    <div
      ref={top}
      className={`paper ${SCROLLS} flex-1 print:block print:overflow-visible ${wide || editing || tab === 'sheet' ? '' : 'hidden'} ${wide ? 'rounded-xl shadow-md' : ''} ${editing ? 'scroll-pt-20' : ''}`}
    >
      {gm && <RosterBar>{panels && <panels.RosterTools />}</RosterBar>}
      {sheet && panels && (editing || nearId === sheet.id) && (
        <panels.Ahead shown={editing}>
          <panels.Editor key={sheet.id} sheet={sheet} />
        </panels.Ahead>
      )}
      {sheet && (
        <div className={editing ? 'hidden print:block' : undefined}>
          <SheetPage
            key={sheet.id}
            sheet={sheet}
            Portrait={panels?.Portrait}
            Foot={panels?.SheetFoot}
            onNearEdit={setNearId}
          />
        </div>
      )}
      {sheet === null && <p className="hint p-8 text-center">{absence}</p>}
    </div>
  );
});
