import { Pencil } from 'lucide-react';
import type { ReactNode } from 'react';
import { byId } from '../../table/model/ids';
import { nameOf } from '../../table/model/names';
import type { Sheet } from '../../table/sheet';
import { Button } from '../controls/Button';
import { usePlace, useView } from '../table/open-table';

const LONG_NAME = 32;

/** A sheet as it is read and printed. `children` are its game's own parts. */
export function SheetPage({
  sheet,
  printOnly,
  portrait,
  children,
}: {
  sheet: Sheet;
  printOnly: boolean;
  /** It arrives after the first screen, into a place that is kept for it. */
  portrait: ReactNode;
  children: ReactNode;
}): ReactNode {
  const { go } = usePlace();

  const member = byId(useView().roster, sheet.id);
  return (
    <article
      aria-label="Character sheet"
      className={`space-y-4 px-4 pt-3 pb-6 sm:px-5 print:block print:p-0 ${printOnly ? 'hidden' : ''}`}
    >
      <header className="flex flex-wrap items-center gap-x-2">
        <div className="mr-1 size-[2.25em] shrink-0 text-xl sm:text-2xl">{portrait}</div>
        <h2
          className={`title min-w-0 flex-1 basis-32 ${sheet.name.length > LONG_NAME ? 'text-lg' : 'text-2xl sm:text-3xl'}`}
        >
          {nameOf(sheet)} {member?.npc && <span className="tag align-middle font-sans text-soft">NPC</span>}
        </h2>

        {!printOnly && (
          <Button
            className="button shrink-0 print:hidden"
            icon={Pencil}
            shortcut="e"
            onClick={() => go({ tab: 'edit' })}
          >
            Edit
          </Button>
        )}
        <p className="w-full text-soft italic">{sheet.concept}</p>
      </header>
      {children}
    </article>
  );
}
