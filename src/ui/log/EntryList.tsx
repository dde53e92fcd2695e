import { type ComponentType, Fragment, type ReactNode, useMemo, useRef, useState } from 'react';
import {
  type CustomContainerComponentProps,
  type CustomItemComponentProps,
  Virtualizer,
  type VirtualizerHandle,
} from 'virtua';
import type { Entry } from '../../table/entry';
import { isRemoved } from '../../table/model/writing';
import { Bookkeeping, foldedRuns } from './Bookkeeping';
import { CorrectionDialog } from './CorrectionDialog';
import { EntryRow } from './EntryRow';

const List = ({ ref, style, children }: CustomContainerComponentProps): ReactNode => (
  <ul ref={ref} style={style}>
    {children}
  </ul>
);
// A row is measured before it is painted. Hiding it until then would have it styled twice.
const Item = ({ ref, style, children }: CustomItemComponentProps): ReactNode => (
  <li ref={ref} style={{ ...style, visibility: undefined }}>
    {children}
  </li>
);

/** Older entries are asked for when the end is this near, in pixels. */
const AHEAD = 800;

interface Props {
  entries: Entry[];
  /** Nothing is folded away, as among what a search found. */
  whole?: boolean;
  onNearEnd?: () => Promise<void>;
  Actions?: ComponentType<{ entry: Entry }>;
  children?: ReactNode;
}

/** Draws only the entries in view, newest first. */
export function EntryList({ entries, whole, onNearEnd, Actions, children }: Props): ReactNode {
  const [correcting, setCorrecting] = useState<Entry | null>(null);
  const shown = useMemo(() => {
    const kept = entries.filter((entry) => !isRemoved(entry));
    return whole ? kept.map((entry) => [entry]) : foldedRuns(kept);
  }, [entries, whole]);
  const row = (entry: Entry): ReactNode => (
    <EntryRow key={entry.id} entry={entry} Actions={Actions} onCorrect={setCorrecting} />
  );
  const list = useRef<VirtualizerHandle>(null);
  const loading = useRef(false);
  function scrolled(offset: number): void {
    if (
      !onNearEnd ||
      !list.current ||
      loading.current ||
      offset + list.current.viewportSize + AHEAD < list.current.scrollSize
    )
      return;
    loading.current = true;
    void onNearEnd().finally(() => (loading.current = false));
  }
  return (
    <div
      role="log"
      aria-label="Log"
      aria-live="off"
      tabIndex={0}
      className="@container relative min-h-0 flex-1 overflow-y-auto -outline-offset-2 [overflow-anchor:none]"
    >
      <Virtualizer ref={list} as={List} item={Item} data={shown} onScroll={scrolled}>
        {(run) => (
          <Fragment key={run.at(-1)?.id}>
            {run.length > 1 ? <Bookkeeping count={run.length}>{run.map(row)}</Bookkeeping> : run.map(row)}
          </Fragment>
        )}
      </Virtualizer>
      {children}
      {correcting && <CorrectionDialog entry={correcting} onClose={() => setCorrecting(null)} />}
    </div>
  );
}
