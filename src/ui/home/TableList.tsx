import { Copy, Download, Pencil, Trash2 } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { Backups } from '../../store/backup/backups';
import { Device } from '../../store/device/device';
import { tablePath } from '../../store/device/route';
import { Imports } from '../../store/library/imports';
import { JoinedTables } from '../../store/library/joined';
import { Library, type TableSummary } from '../../store/library/library';
import { listed } from '../../table/log/phrases';
import { nameOf } from '../../table/model/names';
import { Button } from '../controls/Button';
import { Dialog } from '../controls/Dialog';
import { Opener } from '../controls/Opener';
import { Section } from '../controls/Section';
import { TextField } from '../controls/TextField';
import { useSelect, useStore } from '../controls/stores';
import { BackupAge } from '../files/BackupAge';
import { custodyText } from '../move/custody-text';
import { GAME_NAMES, GameMark } from '../pieces/GameMark';
import { JoinedList } from './JoinedList';
import { TableBin } from './TableBin';

/** Holds the place of the tables while they are read, on a device that has had one open. */
function TablesPlaceholder(): ReactNode {
  const returning = useSelect(Device, ({ lastPath }) => lastPath !== null);
  return returning && <div data-tables className="paper h-44 rounded-2xl" />;
}

function TableRow({ table }: { table: TableSummary }): ReactNode {
  const library = useStore(Library);
  const backups = useStore(Backups);
  const imports = useStore(Imports);
  const { id, game, players, custody } = table;
  const away = custodyText(custody);
  const name = nameOf(table);
  return (
    <li className="flex flex-wrap items-center justify-end border-b last:border-0">
      <a
        href={`#${tablePath(id)}`}
        className="flex min-w-0 flex-1 basis-60 items-center gap-3 rounded-lg py-2 pr-2 hover:bg-ink/5 cramped:[&>:first-child]:hidden"
      >
        <GameMark game={game} />
        <span className="min-w-0">
          <span className="title block truncate text-lg">{name}</span>
          <span className="hint line-clamp-2">
            {[GAME_NAMES[game], listed(players.slice(0, 6))].filter(Boolean).join(' · ')}
          </span>
          {away && <span className="block text-sm font-medium">{away}</span>}
          <span className="block text-xs text-soft">
            <BackupAge tableId={id} />
          </span>
        </span>
      </a>
      <div className="flex">
        <Opener
          className="button quiet"
          icon={Pencil}
          inactive={custody.state !== 'here'}
          label={`Rename ${name}`}
          opens={(onClose) => (
            <Dialog title="Rename table" onClose={onClose}>
              <TextField label="Table name" first value={table.name} onChange={(typed) => library.rename(id, typed)} />
            </Dialog>
          )}
        />
        <Button
          className="button quiet"
          icon={Copy}
          label={`Duplicate ${name}`}
          once
          onClick={() => imports.duplicate(id)}
        />
        <Button
          className="button quiet"
          icon={Download}
          label={`Back up ${name}`}
          once
          onClick={() => backups.backUp(id)}
        />
        <Button
          className="button quiet"
          icon={Trash2}
          label={`Delete ${name}`}
          once
          onClick={() => library.bin(table)}
        />
      </div>
    </li>
  );
}

export function TableList(): ReactNode {
  const library = useStore(Library);
  const backups = useStore(Backups);
  const tables = useSelect(Library, (library) => library.tables);
  const anyJoined = useSelect(JoinedTables, (joined) => joined.tables.length > 0);
  useEffect(() => library.follow(), [library]);
  if (!tables) return <TablesPlaceholder />;
  if (tables.length === 0 && !anyJoined) return null;
  return (
    <div data-tables className="paper space-y-3 rounded-2xl p-5 shadow-xl">
      <div className="flex flex-wrap items-center justify-between gap-2">
        <h2 className="title text-2xl">Your tables</h2>
        {tables.length > 0 && (
          <Button icon={Download} once onClick={() => backups.backUp(null)}>
            Back up
          </Button>
        )}
      </div>
      <ul>{tables.map((table) => !table.binned && <TableRow key={table.id} table={table} />)}</ul>
      <JoinedList />
      {tables.some(({ binned }) => binned) && (
        <Section title="Bin">
          <TableBin tables={tables.filter(({ binned }) => binned)} />
        </Section>
      )}
    </div>
  );
}
