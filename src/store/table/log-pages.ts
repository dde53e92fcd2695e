import type { Connection } from '../../table/connection';
import type { Entry } from '../../table/entry';
import { groupIdOf } from '../../table/journal/group-test';
import { type LogPage, WHOLE_LOG } from '../../table/log-query';
import { nextEntryId } from '../../table/model/entry';
import { refuse } from '../../table/model/refusal';

/** A part of the log, by the ids of its entries. */
export interface LogSpan {
  after: number;
  /** Null for the end of the log. */
  upTo: number | null;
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
export async function* pagesOf(connection: Connection, { after, upTo }: LogSpan): AsyncGenerator<Entry[]> {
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
