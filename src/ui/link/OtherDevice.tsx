import type { ReactNode } from 'react';
import { type Extent, extentOf, Hosting } from '../../store/link/hosting';
import { OpenTable } from '../../store/table/open-table';
import { Bar } from '../controls/Bar';
import { Button } from '../controls/Button';
import { timeOf } from '../controls/dates';
import { useSelect, useStore } from '../controls/stores';

function contents({ entries, latestAt }: Extent): string {
  if (latestAt === null) return 'no entries';
  return `${entries.toLocaleString('en')} ${entries === 1 ? 'entry' : 'entries'}, to ${timeOf(latestAt)}`;
}

/** Tells the GM that the table has two copies, and what each has. */
export function OtherDevice(): ReactNode {
  const hosting = useStore(Hosting);
  const rival = useSelect(Hosting, (state) => state.rival);
  const entries = useSelect(OpenTable, (table) => rival && table.entries);
  if (!rival) return null;
  return (
    <section aria-label="Two copies of this table">
      <Bar
        urgent
        text={`Another device ${rival.running ? 'is running' : 'has run'} this table. Players follow ${rival.ahead ? 'that one' : 'this one'}. Neither copy is overwritten.`}
      />
      <div className="paper flex flex-wrap items-center justify-end gap-2 border-b px-4 py-1.5 print:hidden">
        <ul className="flex-1 basis-56 text-sm">
          {entries && <li>This device: {contents(extentOf(entries))}</li>}
          <li>The other: {contents(rival)}</li>
        </ul>
        {rival.ahead && (
          <Button once onClick={() => hosting.bringPlayersHere()}>
            Bring the players here
          </Button>
        )}
      </div>
    </section>
  );
}
