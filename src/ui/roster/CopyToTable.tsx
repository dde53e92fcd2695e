import { FolderOutput } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { Library } from '../../store/library/library';
import { Transfers } from '../../store/library/transfers';
import { counted } from '../../table/log/phrases';
import type { Encounter } from '../../table/model/fight';
import { nameOf } from '../../table/model/names';
import { Button, type ButtonProps } from '../controls/Button';
import { type Closable, Dialog } from '../controls/Dialog';
import { Opener } from '../controls/Opener';
import { useSelect, useStore } from '../controls/stores';
import { GAME_NAMES } from '../pieces/GameMark';
import { useView } from '../table/open-table';

interface Copied {
  npcIds?: string[];
  encounters?: Encounter[];
}

function CopyDialog({ npcIds = [], encounters = [], onClose }: Copied & Closable): ReactNode {
  const library = useStore(Library);
  const transfers = useStore(Transfers);
  const view = useView();
  useEffect(() => void library.load(), [library]);
  const tables = useSelect(Library, (state) => state.tables)?.filter(
    ({ id, game, binned }) => id !== view.id && game === view.game && !binned,
  );
  return (
    <Dialog title="Copy to a table" onClose={onClose}>
      <p className="hint">
        {encounters.length > 0
          ? `${counted(encounters.length, 'encounter')}, NPCs included.`
          : `${counted(npcIds.length, 'NPC')}.`}{' '}
        What is already there, unchanged, is not added twice.
        {view.game === 'cards' && ' Under another deck, each attribute takes the value of the one most like it.'}
      </p>
      <div className="grid grid-cols-1 gap-2">
        {tables?.map((table) => (
          <Button
            key={table.id}
            className="button title text-lg"
            once
            onClick={async () => (await transfers.copy(table.id, npcIds, encounters)) && onClose()}
          >
            <span className="truncate">{nameOf(table)}</span>
          </Button>
        ))}
      </div>
      {tables?.length === 0 && <p>This device has no other table for the {GAME_NAMES[view.game].toLowerCase()}.</p>}
    </Dialog>
  );
}

export function CopyToTable({ npcIds, encounters, ...button }: Copied & ButtonProps): ReactNode {
  return (
    <Opener
      icon={FolderOutput}
      {...button}
      opens={(onClose) => <CopyDialog npcIds={npcIds} encounters={encounters} onClose={onClose} />}
    />
  );
}
