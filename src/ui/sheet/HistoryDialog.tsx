import { type ReactNode, useEffect, useMemo, useState } from 'react';
import { Advancing } from '../../store/table/advancing';
import { historyLines } from '../../table/characters/past-sheets';
import { shownName } from '../../table/log/phrases';
import { byId } from '../../table/model/ids';
import type { PastChange } from '../../table/model/sheet-history';
import type { Sheet } from '../../table/sheet';
import { Button } from '../controls/Button';
import { timeOf } from '../controls/dates';
import { type Closable, Dialog } from '../controls/Dialog';
import { useStore } from '../controls/stores';
import { useView } from '../table/open-table';

const PAGE = 25;
const ROW = 'flex flex-wrap items-center gap-x-3 gap-y-1 border-l-2 py-2 pl-3';

/** Undefined until they have first been read. */
function useChanges(characterId: string): PastChange[] | undefined {
  const advancing = useStore(Advancing);
  const parts = byId(useView().sheetHistories, characterId)?.parts;
  const [changes, setChanges] = useState<PastChange[]>();
  useEffect(() => {
    let wanted = true;
    void advancing.changesIn(parts ?? []).then((read) => wanted && setChanges(read));
    return () => void (wanted = false);
  }, [advancing, parts]);
  return changes;
}

function Changes({ sheet, changes }: { sheet: Sheet; changes: PastChange[] }): ReactNode {
  const advancing = useStore(Advancing);
  const [shown, setShown] = useState(PAGE);
  const lines = useMemo(() => historyLines(sheet, changes.slice(0, shown)), [sheet, changes, shown]);
  const more = lines.length === shown && changes.length > shown;
  const oldest = lines.at(-1);
  if (!oldest) return <p className="hint">Nothing on this sheet has changed yet.</p>;

  const restore = (to: number, state: string): ReactNode => (
    <Button once className="button ml-auto" label={`Restore ${state}`} onClick={() => advancing.restore(sheet.id, to)}>
      Restore
    </Button>
  );
  return (
    <>
      <p className="hint">Restore puts the whole sheet back as it was just after that change. It can be undone.</p>
      <ol aria-label="Changes, newest first" className="space-y-1">
        {lines.map(({ number, at, who, how, what }, index) => (
          <li key={number} className={`${ROW} ${index === 0 ? 'border-brass' : ''}`}>
            <div className="min-w-0 flex-1 basis-40">
              <p className="text-xs text-soft">
                <b className="mr-1 text-accent">{[who, how].filter(Boolean).join(' · ')}</b>{' '}
                <span className="inline-block">{timeOf(at)}</span>
              </p>{' '}
              {what.map((text, place) => (
                <p key={place} className="text-sm">
                  {text}{' '}
                </p>
              ))}
            </div>
            {index === 0 ? (
              <span className="tag ml-auto text-accent">Now</span>
            ) : (
              restore(number, `to just after ${what[0] ?? ''}, ${timeOf(at)}`)
            )}
          </li>
        ))}
        {!more && (
          <li className={ROW}>
            <p className="min-w-0 flex-1 basis-40 text-sm text-soft italic">Before these changes</p>{' '}
            {restore(oldest.number - 1, 'to before these changes')}
          </li>
        )}
      </ol>
      {more && <Button onClick={() => setShown(shown + PAGE)}>Show earlier changes</Button>}
    </>
  );
}

export function HistoryDialog({ sheet, onClose }: Closable & { sheet: Sheet }): ReactNode {
  const changes = useChanges(sheet.id);
  return (
    <Dialog title={`History of ${shownName(sheet)}`} onClose={onClose}>
      {changes ? (
        <Changes {...{ sheet, changes }} />
      ) : (
        <p className="hint">Fetching the history. It comes from the GM’s device, so it waits while you are cut off.</p>
      )}
    </Dialog>
  );
}
