import type { ReactNode } from 'react';
import { OpenTable } from '../../store/table/open-table';
import type { Entry } from '../../table/entry';
import { tallyOf } from '../../table/journal/group-test';
import { PLAIN_CALL } from '../../table/model/call';
import { isResult } from '../../table/model/entry';
import { useSelect } from '../controls/stores';

interface Props {
  /** The results of one call, as `withGroups` gathers them. */
  results: readonly Entry[];
  className?: string;
  /** The characters' lines, given what the heading says that they all tested. */
  children?: (tested: string) => ReactNode;
}

/** A group test: how many succeeded, and what that filled. */
export function GroupTally({ results, className, children }: Props): ReactNode {
  const view = useSelect(OpenTable, (table) => table.view);
  const { tested, score, notes } = tallyOf(results, view);
  const words = results.find(isResult)?.words;
  return (
    <div role="group" aria-label="Group test" className={className}>
      <p className="flex items-baseline gap-2 text-[0.875em]">
        <span className="min-w-0 flex-1">
          <span className="title text-[1.1em]">Everyone</span> {tested}
        </span>{' '}
        <b className="shrink-0">{score}</b>
        {score && <span className="sr-only"> succeeded</span>}{' '}
      </p>
      {words && words !== PLAIN_CALL && (
        <p className="text-[0.8125em] text-soft italic">
          “<span>{words}</span>”{' '}
        </p>
      )}
      {children?.(tested)}
      {notes && <p className="text-[0.8125em] text-soft">{notes}</p>}
    </div>
  );
}
