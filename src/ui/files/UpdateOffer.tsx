import { type ReactNode, useEffect, useState } from 'react';
import { Library } from '../../store/library/library';
import { Transfers } from '../../store/library/transfers';
import { fitSheet } from '../../table/cards/model/sheet';
import type { SheetChange } from '../../table/model/event';
import { descriptionChanges, sheetChanges } from '../../table/sheet-changes';
import { sameName } from '../../table/log/fold';
import { byId } from '../../table/model/ids';
import { nameOf } from '../../table/model/names';
import type { Sheet } from '../../table/sheet';
import type { View } from '../../table/view';
import { Button } from '../controls/Button';
import { Section } from '../controls/Section';
import { useStore } from '../controls/stores';

function ChangeLine({ change: { part, name, before, after } }: { change: SheetChange }): ReactNode {
  return (
    <li className="border-b py-1.5">
      <p className="flex items-baseline gap-2">
        <span className="title min-w-0 truncate">{name}</span> <span className="hint flex-1">{part}</span>{' '}
        {before === null && <span className="tag text-accent">New</span>}
        {after === null && <span className="tag text-bad">Removed</span>}
      </p>{' '}
      <p className="max-h-32 overflow-y-auto text-sm whitespace-pre-line">
        {before === null || after === null ? (
          (after ?? before)
        ) : (
          <>
            <span className="text-soft">{before || 'nothing'}</span> → <b>{after || 'nothing'}</b>
          </>
        )}
      </p>
    </li>
  );
}

interface Props {
  /** Already fitted to the table. */
  sheet: Sheet;
  view: View;
  onUpdated: (characterId: string) => void;
}

/** If the table has this character already, shows what an update would change, and offers it. */
export function UpdateOffer({ sheet, view, onUpdated }: Props): ReactNode {
  const library = useStore(Library);
  const transfers = useStore(Transfers);
  // Match by name first, since two tables can give one id to different characters. The id finds a renamed one.
  const namesakes = view.roster.filter(({ name }) => sameName(name, sheet.name));
  const member =
    byId(namesakes, sheet.id) ?? namesakes.find(({ npc }) => !npc) ?? namesakes[0] ?? byId(view.roster, sheet.id);
  const id = member?.id;
  const [read, setRead] = useState<{ tableId: string; sheet: Sheet | null | undefined }>();
  const tableId = view.id;
  useEffect(() => {
    if (id) void library.sheetAt(tableId, id).then((found) => setRead({ tableId, sheet: found }));
  }, [library, tableId, id]);
  const stored = read?.tableId === tableId && read.sheet;
  if (!stored || !member || stored.id !== id) return null;

  const old = stored.game === 'cards' && view.game === 'cards' ? fitSheet(stored, view.attributes) : stored;
  const changes = [...sheetChanges(old, sheet), ...descriptionChanges(old, sheet)];
  return (
    <Section title="Already at this table">
      {member.npc && (
        <p className="font-semibold">{nameOf(old)} is an NPC at this table, and an update replaces that NPC’s sheet.</p>
      )}
      {changes.length === 0 ? (
        <p>{nameOf(old)} is the same here, so there is nothing to update.</p>
      ) : (
        <>
          <ul aria-label="Changes">
            {changes.map((change, index) => (
              <ChangeLine key={index} change={change} />
            ))}
          </ul>
          <Button
            className="button primary w-full"
            once
            onClick={async () => (await transfers.update(tableId, { ...sheet, id })) && onUpdated(id)}
          >
            <span className="truncate">Update {nameOf(old)}</span>
          </Button>
        </>
      )}
    </Section>
  );
}
