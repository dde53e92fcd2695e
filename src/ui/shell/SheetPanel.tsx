import { memo, type ReactNode } from 'react';
import { useScrollReset } from '../controls/scroll-reset';
import { useGameScreens } from '../game/screens';
import { useSheetInView } from '../gm/playing';
import { BudgetNote } from '../maker/BudgetNote';
import { RosterBar } from '../roster/RosterBar';
import { SheetPage } from '../sheet/SheetPage';
import { usePlace, useSheet, useView } from '../table/open-table';
import { isParty } from '../table/party';
import { Welcome } from './Welcome';

/** The sheet or its editor. The sheet is in the page on every tab, so that it is what prints. */
export const SheetPanel = memo(function SheetPanel({ partyInView }: { partyInView: boolean }): ReactNode {
  const { gm, roster } = useView();
  const { tab, characterId } = usePlace();
  const sheet = useSheet(characterId);
  const { Editor } = useGameScreens();
  const editing = tab === 'edit';
  const inView = useSheetInView(characterId);
  const top = useScrollReset<HTMLDivElement>(`${String(editing)} ${characterId ?? ''}`);

  return (
    <div
      ref={top}
      className={`paper scrolls flex-1 print:block print:overflow-visible ${inView || editing ? '' : 'hidden'} ${editing ? 'scroll-pt-20' : ''}`}
    >
      {gm && <RosterBar members={partyInView ? roster.filter((member) => !isParty(member)) : roster} />}
      {sheet && editing && <Editor key={sheet.id} sheet={sheet} />}
      {sheet && (
        <div className={editing ? 'hidden print:block' : undefined}>
          <SheetPage key={sheet.id} sheet={sheet} />
        </div>
      )}
      {sheet && <BudgetNote characterId={sheet.id} className="px-4 pb-5 sm:px-5" />}
      {sheet === null && characterId !== null && (
        <p className="hint p-8 text-center">This sheet cannot be read. It has been left as it is.</p>
      )}
      {gm && <Welcome />}
    </div>
  );
});
