import type { Connection } from '../../table/connection';
import type { Entry } from '../../table/entry';
import { groupIdOf } from '../../table/journal/group-test';
import { draftRecap, withEarnings } from '../../table/journal/recap';
import { type LogPage, WHOLE_LOG } from '../../table/log-query';
import { nextEntryId } from '../../table/model/entry';
import { nameOf } from '../../table/model/names';
import { refuse } from '../../table/model/refusal';
import type { View } from '../../table/view';
import { TableStore } from './table-store';

/** An evening has far fewer. A table's first recap would otherwise read years of play. */
const MOST_RECAPPED = 2000;

export interface Ending {
  session: number;
  recap: string;
  experience: number;
  awardedIds: string[];
  rested: boolean;
}

/** The entries of one session: those after the recap before it, up to its own. */
export interface SessionSpan {
  session: number;
  after: number;
  /** Null for the session that is under way. */
  upTo: number | null;
}

export function spanOf({ sessions }: View, session: number = sessions.length + 1): SessionSpan {
  return { session, after: sessions[session - 2]?.entryId ?? 0, upTo: sessions[session - 1]?.entryId ?? null };
}

/** The results of a group test are looked for this many entries apart. */
const GROUP_REACH = 200;

/** How many of the newest of these entries can be passed on without parting the results of a group test. */
function wholeCount(entries: readonly Entry[]): number {
  const groupIds = entries.map(groupIdOf);
  let end = 0;
  let count = 0;
  for (const [index, groupId] of groupIds.slice(0, -GROUP_REACH).entries()) {
    end = Math.max(end, groupId ? groupIds.lastIndexOf(groupId) : index);
    if (end === index) count = index + 1;
  }
  return count;
}

/** A part of the log, a page at a time from its newest entry. A group test lies within one page. */
export async function* pagesOf(
  connection: Connection,
  { after, upTo }: Omit<SessionSpan, 'session'>,
): AsyncGenerator<Entry[]> {
  let before = upTo === null ? null : nextEntryId(upTo, true);
  const held: Entry[] = [];
  for (;;) {
    const page: LogPage = await connection.readLog({ ...WHOLE_LOG, before });
    if (page.cutShort) refuse('cutOff');
    const entries = page.entries.filter(({ id }) => id > after);
    held.push(...entries);
    if (!page.more || entries.length < page.entries.length) return void (yield held);
    const whole = held.splice(0, wholeCount(held));
    if (whole.length > 0) yield whole;
    before = entries.at(-1)?.id ?? null;
  }
}

export class Evening extends TableStore {
  async draftRecap(): Promise<string> {
    const { connection, view } = this.table.state.getState();
    const entries: Entry[] = [];
    await this.notices.guarded(async () => {
      if (!connection || !view) return;
      for await (const page of pagesOf(connection, spanOf(view))) if (entries.push(...page) >= MOST_RECAPPED) break;
    });
    return draftRecap(entries.reverse());
  }

  end(ending: Ending): Promise<boolean> {
    const names = this.view?.roster.filter(({ id }) => ending.awardedIds.includes(id)).map(nameOf) ?? [];
    const recap = withEarnings(ending.recap, names, ending.experience);
    return this.sendUndoable({ type: 'endSession', ...ending, recap }, `Session ${ending.session} has ended.`);
  }
}
