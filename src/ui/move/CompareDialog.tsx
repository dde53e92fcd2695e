import { type ReactNode, useEffect, useState } from 'react';
import { Address } from '../../store/device/address';
import { tablePath } from '../../store/device/route';
import { type Comparison, Copies, type Copy } from '../../store/library/copies';
import { Moves } from '../../store/library/moves';
import { sentenceOf } from '../../table/journal/entry-text';
import { counted, listed } from '../../table/log/phrases';
import { nameOf } from '../../table/model/names';
import { Button } from '../controls/Button';
import { timeOf } from '../controls/dates';
import { type Closable, Dialog } from '../controls/Dialog';
import { useStore } from '../controls/stores';

function CopyCard({ copy, onChoose }: { copy: Copy; onChoose: () => unknown }): ReactNode {
  const { table, arrived, changes, latest } = copy;
  const title = arrived ? 'From the other device' : 'On this device';
  return (
    <section aria-label={title} className="flex min-w-0 flex-col gap-3 rounded-xl border p-4">
      <div>
        <h3 className="title text-lg">{title}</h3>
        <p className="hint">
          {nameOf(table)}
          {changes !== null && `: ${counted(changes, 'change')} since they parted`}
        </p>
      </div>
      <ul className="flex-1 space-y-2 text-sm">
        {latest.map((entry) => (
          <li key={entry.id}>
            <span className="block text-xs text-soft">{timeOf(entry.at)}</span>{' '}
            <span className="line-clamp-3">{sentenceOf(entry)}</span>
          </li>
        ))}
        {latest.length === 0 && <li className="hint">Nothing new in its log.</li>}
      </ul>
      <Button once onClick={onChoose}>
        {arrived ? 'Continue with that copy' : 'Continue with this copy'}
      </Button>
    </section>
  );
}

/** Shows what each of two copies has, so that the GM can say which the players follow. */
export function CompareDialog({
  tableId,
  rivalId,
  onClose,
}: Closable & { tableId: string; rivalId: string }): ReactNode {
  const copies = useStore(Copies);
  const moves = useStore(Moves);
  const address = useStore(Address);
  const [comparison, setComparison] = useState<Comparison>();
  useEffect(() => void copies.compare(tableId, rivalId).then(setComparison), [copies, tableId, rivalId]);
  async function choose(id: string): Promise<void> {
    if (await moves.prefer(id, id === tableId ? rivalId : tableId)) address.go(tablePath(id));
  }
  return (
    <Dialog title="Played on two devices" wide onClose={onClose}>
      <p>
        Choose the copy that your players follow. The other stays in your list of tables, with no seats.
        {comparison && comparison.heroes.length > 0 && ` Sheets that differ: ${listed(comparison.heroes)}.`}
      </p>
      <div className="grid gap-3 sm:grid-cols-2">
        {comparison?.copies.map((copy) => (
          <CopyCard key={copy.table.id} copy={copy} onChoose={() => choose(copy.table.id)} />
        ))}
      </div>
    </Dialog>
  );
}
