import { ArrowDown } from 'lucide-react';
import { type ComponentType, type ReactNode, useEffect, useEffectEvent, useMemo, useRef, useState } from 'react';
import { OpenTable } from '../../store/table/open-table';
import type { Entry } from '../../table/entry';
import { groupIdOf, lacksResults, withGroups } from '../../table/journal/group-test';
import { isRemoved } from '../../table/model/writing';
import { Button } from '../controls/Button';
import { useFirstScreen } from '../controls/first-screen';
import { useStore } from '../controls/stores';
import { Bookkeeping, foldedRuns } from './Bookkeeping';
import { CorrectionDialog } from './CorrectionDialog';
import { EntryRow } from './EntryRow';
import { GroupTally } from './GroupTally';
import { isAtEnd, keepPlace } from './keep-place';

/** How many items are drawn at the end of the log, and how many more each time the reader nears the top. */
const BATCH = 20;
/** Older items are drawn when the top is this near, in pixels. */
const AHEAD = 600;

const idOf = (item: Entry[] | undefined): number => item?.[0]?.id ?? 0;

interface Props {
  /** Newest first. */
  entries: Entry[];
  /** Nothing is grouped or folded away, as among what a search found. */
  whole?: boolean;
  loadOlder?: () => Promise<void>;
  Actions?: ComponentType<{ entry: Entry }>;
  children?: ReactNode;
}

/** The log, read downward. It follows new entries unless the reader has scrolled back. */
export function EntryList({ entries, whole, loadOlder, Actions, children }: Props): ReactNode {
  const table = useStore(OpenTable);
  const [correcting, setCorrecting] = useState<Entry | null>(null);
  const items = useMemo(() => {
    const kept = entries.filter((entry) => !isRemoved(entry)).reverse();
    return whole ? kept.map((entry) => [entry]) : foldedRuns(withGroups(kept));
  }, [entries, whole]);

  const [scrolledBack, setScrolledBack] = useState(false);
  /** The id of the oldest entry to draw, once the reader has left the end. */
  const [from, setFrom] = useState(Infinity);
  const drawn = items.filter((item, index) => idOf(item) >= from || index >= items.length - BATCH);
  const undrawn = items.length - drawn.length;
  const isDrawn = useFirstScreen(BATCH / 2, drawn.length - 1);

  const box = useRef<HTMLDivElement>(null);
  const list = useRef<HTMLUListElement>(null);
  useEffect(() => (box.current && list.current ? keepPlace(box.current, list.current) : undefined), []);
  useEffect(() => {
    table.setScrolledBack(scrolledBack);
    return () => table.setScrolledBack(false);
  }, [table, scrolledBack]);

  const loading = useRef(false);
  function showOlder(): void {
    setFrom(idOf(items[undrawn - BATCH]));
    if (undrawn >= BATCH || !loadOlder || loading.current) return;
    loading.current = true;
    void loadOlder().finally(() => (loading.current = false));
  }
  function scrolled(element: HTMLElement): void {
    const back = !isAtEnd(element);
    setScrolledBack(back);
    if (back !== scrolledBack) setFrom(back ? idOf(drawn[0]) : Infinity);
    if (back && element.scrollHeight - element.clientHeight + element.scrollTop < AHEAD) showOlder();
  }
  function showNewest(): void {
    box.current?.scrollTo({ top: 0 });
    box.current?.focus();
  }

  // A group test at the top of what has been read may have more results just before it.
  const partGroupId = !whole && undrawn === 0 && lacksResults(items[0] ?? []) ? idOf(items[0]) : null;
  const completeGroup = useEffectEvent(() => void loadOlder?.());
  useEffect(() => {
    if (partGroupId !== null) completeGroup();
  }, [partGroupId]);

  const row = (entry: Entry): ReactNode => (
    <EntryRow key={entry.id} entry={entry} Actions={Actions} onCorrect={setCorrecting} />
  );
  function draw(item: Entry[]): ReactNode {
    if (!whole && groupIdOf(item[0]))
      return (
        <GroupTally results={item} className="border-b px-3.5 py-2">
          {(tested) =>
            item.map((entry) => (
              <EntryRow key={entry.id} entry={entry} groupTested={tested} Actions={Actions} onCorrect={setCorrecting} />
            ))
          }
        </GroupTally>
      );
    return item.length > 1 ? <Bookkeeping count={item.length}>{item.map(row)}</Bookkeeping> : item.map(row);
  }
  return (
    <div className="relative flex min-h-0 flex-1 flex-col">
      <div
        ref={box}
        role="log"
        aria-label="Log"
        aria-live="off"
        tabIndex={0}
        className="@container relative flex min-h-0 flex-1 basis-0 flex-col-reverse overflow-y-auto -outline-offset-2 [overflow-anchor:none]"
        onScroll={({ currentTarget }) => scrolled(currentTarget)}
      >
        <div className="shrink-0">
          {children}
          {(undrawn > 0 || loadOlder) && (
            <Button className="button quiet w-full" onClick={showOlder}>
              Show older
            </Button>
          )}
          <ul ref={list} className="-mb-px overflow-hidden">
            {drawn.map((item, index) => isDrawn(index) && <li key={idOf(item)}>{draw(item)}</li>)}
          </ul>
        </div>
      </div>
      {scrolledBack && (
        <Button
          className="button absolute bottom-2 self-center rounded-full shadow-lg"
          icon={ArrowDown}
          onClick={showNewest}
        >
          Newest
        </Button>
      )}
      {correcting && <CorrectionDialog entry={correcting} onClose={() => setCorrecting(null)} />}
    </div>
  );
}
