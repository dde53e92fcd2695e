import { Pencil } from 'lucide-react';
import { type ComponentType, memo, type ReactNode } from 'react';
import { byId } from '../../table/model/ids';
import { nameOf } from '../../table/model/names';
import type { Sheet } from '../../table/sheet';
import { Button } from '../controls/Button';
import { useGameScreens } from '../game/screens';
import { usePlace, useView } from '../table/open-table';

const LONG_NAME = 32;

function EditButton({ onNear }: { onNear: () => void }): ReactNode {
  const { tab, go } = usePlace();
  return (
    tab !== 'edit' && (
      <Button
        className="button shrink-0 print:hidden"
        icon={Pencil}
        shortcut="e"
        onPointerOver={onNear}
        onClick={() => go({ tab: 'edit' })}
      >
        Edit
      </Button>
    )
  );
}

interface Props {
  sheet: Sheet;
  /** These two arrive after the first screen. The portrait has its place kept for it. */
  Portrait: ComponentType<{ characterId: string; name: string }> | undefined;
  Foot: ComponentType<{ sheet: Sheet }> | undefined;
  /** A finger or the pointer has come onto Edit. */
  onNearEdit: (characterId: string) => void;
}

/** A sheet as it is read and printed. */
export const SheetPage = memo(function SheetPage({ sheet, Portrait, Foot, onNearEdit }: Props): ReactNode {
  const { SheetBody } = useGameScreens();
  const member = byId(useView().roster, sheet.id);
  return (
    <article aria-label="Character sheet" className="space-y-4 px-4 pt-3 pb-6 sm:px-5 print:p-0">
      <header className="flex flex-wrap items-center gap-x-2">
        <div className="mr-1 size-[2.25em] shrink-0 text-xl sm:text-2xl">
          {Portrait && <Portrait characterId={sheet.id} name={sheet.name} />}
        </div>
        <h2
          className={`title min-w-0 flex-1 basis-32 ${sheet.name.length > LONG_NAME ? 'text-lg' : 'text-2xl sm:text-3xl'}`}
        >
          {nameOf(sheet)} {member?.npc && <span className="tag align-middle font-sans text-soft">NPC</span>}
        </h2>
        <EditButton onNear={() => onNearEdit(sheet.id)} />
        <p className="w-full text-soft italic">{sheet.concept}</p>
      </header>
      <SheetBody sheet={sheet} />
      {Foot && <Foot sheet={sheet} />}
    </article>
  );
});
