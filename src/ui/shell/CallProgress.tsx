import type { ReactNode } from 'react';
import { Calls } from '../../store/play/calls';
import { Panel } from '../../store/play/panel';
import { OpenTable } from '../../store/table/open-table';
import { groupIdOf } from '../../table/journal/group-test';
import { isResult } from '../../table/model/entry';
import { CallAgain } from '../calls/CallButtons';
import { useSelect } from '../controls/stores';
import { GroupTally } from '../log/GroupTally';
import { useView } from '../table/open-table';

/** A small screen shows no log beside the scene, so a call's tally and Call again stand under its result. */
export function CallProgress(): ReactNode {
  const { id } = useView();
  const entry = useSelect(Panel, (panel) => panel.entry);
  const entries = useSelect(OpenTable, (table) => table.entries);
  const repeatable = useSelect(Calls, (calls) => id in calls);
  if (!entry || !isResult(entry) || !entry.call || !repeatable) return null;
  const groupId = groupIdOf(entry);
  const results = entries?.filter((each) => groupIdOf(each) === groupId).reverse() ?? [];
  return (
    <div className="flex shrink-0 items-center gap-3 border-t px-3 py-1">
      {groupId && <GroupTally results={results} className="min-w-0 flex-1" />}
      <CallAgain className="button ml-auto max-w-[45%] py-0" />
    </div>
  );
}
