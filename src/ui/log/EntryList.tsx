import { type ReactNode, useRef } from 'react';
import {
  type CustomContainerComponentProps,
  type CustomItemComponentProps,
  Virtualizer,
  type VirtualizerHandle,
} from 'virtua';
import type { Entry } from '../../table/entry';
import { EntryRow } from './EntryRow';

const List = ({ ref, style, children }: CustomContainerComponentProps): ReactNode => (
  <ul ref={ref} style={style}>
    {children}
  </ul>
);
const Item = ({ ref, style, children }: CustomItemComponentProps): ReactNode => (
  <li ref={ref} style={style}>
    {children}
  </li>
);

/** Older entries are asked for when the end is this near, in pixels. */
const AHEAD = 800;

interface Props {
  entries: Entry[];
  onNearEnd?: () => Promise<void>;
  onJudge?: (entryId: number) => void;
  children?: ReactNode;
}

/** Draws only the entries in view, newest first. */
export function EntryList({ entries, onNearEnd, onJudge, children }: Props): ReactNode {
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
      className="relative min-h-0 flex-1 overflow-y-auto -outline-offset-2 [overflow-anchor:none]"
    >
      <Virtualizer ref={list} as={List} item={Item} data={entries} onScroll={scrolled}>
        {(entry) => <EntryRow key={entry.id} entry={entry} onJudge={onJudge} />}
      </Virtualizer>
      {children}
    </div>
  );
}
