import { type ReactNode, useEffect, useRef, useState } from 'react';
import { tablePath } from '../../store/device/route';
import { Imports } from '../../store/library/imports';
import { Library } from '../../store/library/library';
import { Moves } from '../../store/library/moves';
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

function importLabel(count: number, couldReplace: boolean): string {
  if (!couldReplace) return `Import ${counted(count, 'table')}`;
  return count === 1 ? 'Import as a copy' : `Import ${count} tables, replacing none`;
}

/** How a table in a backup stands to the one with its id on this device. */
function standing(revision: number, here: { revision: number }): string {
  if (here.revision < revision) return 'An older copy is here. Replacing it keeps its seats, and puts it in the bin.';
  return `Already here${here.revision > revision ? ' with later play' : ''}, so it comes in as a copy.`;
}

export function BackupImport({ backup, onDone }: Props): ReactNode {
  const { tables, unreadable, move } = backup;
  const imports = useStore(Imports);
  const moves = useStore(Moves);
  const known = useSelect(Library, (library) => library.tables) ?? [];
  const [busy, setBusy] = useState(false);
  const shown = useRef(false);
  useEffect(() => {
    shown.current = true;
    return () => void (shown.current = false);
  }, []);
  async function run(work: () => Promise<string | undefined>): Promise<void> {
    setBusy(true);
    const id = await work();
    setBusy(false);
    // If the user closed the dialog meanwhile, do not take them away from what they are doing.
    if (id && shown.current) onDone(tables.length === 1 && !tables[0]?.table.binned ? tablePath(id) : '/');
  }
  const [replaced, setReplaced] = useState<string[]>([]);
  const left = tables.filter(({ table }) => !replaced.includes(table.id));
  /** With other tables still to bring in, the preview stays open. */
  async function replace(each: (typeof tables)[number]): Promise<string | undefined> {
    const id = await imports.replace(each);
    if (id) setReplaced([...replaced, id]);
    return left.length === 1 ? id : undefined;
  }
  const hasOlder = ({ table }: (typeof tables)[number]): boolean =>
    !move && (byId(known, table.id)?.revision ?? Infinity) < table.revision;
  return (
    <>
      <ul className="space-y-3">
        {left.map((each, index) => {
          const here = !move && !busy && byId(known, each.table.id);
          return (
            <li key={index} className="space-y-2">
              <div className="flex items-center gap-3">
                <GameMark game={each.table.game} />
                <p className="min-w-0">
                  <span className="title block text-xl">{nameOf(each.table)}</span>{' '}
                  <span className="hint">
                    {counted(each.table.roster.length, 'character')},{' '}
                    {counted(each.entryCount, 'log entry', 'log entries')}.{each.table.binned && ' It is in the bin.'}
                    {here && ` ${standing(each.table.revision, here)}`}
                  </span>
                </p>
              </div>
              {hasOlder(each) && (
                <Button
                  className="button w-full"
                  label={left.length > 1 ? `Replace the older one: ${nameOf(each.table)}` : undefined}
                  inactive={busy}
                  once
                  onClick={() => run(() => replace(each))}
                >
                  Replace the older one
                </Button>
              )}
            </li>
          );
        })}
      </ul>
      {move && (
        <p>This table is moving here with its seats and keys. Delete the file afterwards, since it holds those keys.</p>
      )}
      {unreadable > 0 && (
        <p className="text-bad">
          The file also holds {counted(unreadable, 'record')} that could not be read when it was made. They stay in the
          file.
        </p>
      )}
      <Button
        className="button primary w-full"
        inactive={busy || left.length === 0}
        once
        onClick={() => run(async () => (move ? (await moves.importFile(backup))?.tableId : imports.restore(left)))}
      >
        {busy ? 'Importing…' : move ? 'Continue here' : importLabel(left.length, left.some(hasOlder))}
      </Button>
      {busy && <p className="hint">You can close this and play on. Keep the app open until it is done.</p>}
    </>
  );
}
