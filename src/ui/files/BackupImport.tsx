import { type ReactNode, useEffect, useRef, useState } from 'react';
import { tablePath } from '../../store/device/route';
import { Imports } from '../../store/library/imports';
import { Library } from '../../store/library/library';
import type { SagaFile } from '../../store/library/preview';
import { counted } from '../../table/log/phrases';
import { byId } from '../../table/model/ids';
import { nameOf } from '../../table/model/names';
import { Button } from '../controls/Button';
import { useSelect, useStore } from '../controls/stores';
import { GameMark } from '../pieces/GameMark';

interface Props {
  backup: Extract<SagaFile, { kind: 'backup' }>;
  onDone: (path: string) => void;
}

export function BackupImport({ backup: { tables, unreadable }, onDone }: Props): ReactNode {
  const imports = useStore(Imports);
  const known = useSelect(Library, (library) => library.tables) ?? [];
  const [busy, setBusy] = useState(false);
  const shown = useRef(false);
  useEffect(() => {
    shown.current = true;
    return () => void (shown.current = false);
  }, []);
  async function restore(): Promise<void> {
    setBusy(true);
    const id = await imports.restore(tables);
    setBusy(false);
    // If the user closed the dialog meanwhile, do not take them away from what they are doing.
    if (id && shown.current) onDone(tables.length === 1 && !tables[0]?.table.binned ? tablePath(id) : '/');
  }
  return (
    <>
      <ul className="space-y-3">
        {tables.map((each, index) => (
          <li key={index} className="flex items-center gap-3">
            <GameMark game={each.table.game} />
            <p>
              <span className="title block text-xl">{nameOf(each.table)}</span>{' '}
              <span className="hint">
                {counted(each.table.roster.length, 'character')}, {counted(each.entryCount, 'log entry', 'log entries')}
                .{each.table.binned && ' It is in the bin.'}
                {!busy && byId(known, each.table.id) && ' Already here, so it comes in as a copy.'}
              </span>
            </p>
          </li>
        ))}
      </ul>
      {unreadable > 0 && (
        <p className="text-bad">
          The file also holds {counted(unreadable, 'record')} that could not be read when it was made. They stay in the
          file.
        </p>
      )}
      <Button className="button primary w-full" inactive={busy || tables.length === 0} once onClick={restore}>
        {busy ? 'Importing…' : `Import ${counted(tables.length, 'table')}`}
      </Button>
      {busy && <p className="hint">You can close this and play on. Keep the app open until it is done.</p>}
    </>
  );
}
