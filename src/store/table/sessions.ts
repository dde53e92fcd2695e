import type { Connection } from '../../table/connection';
import type { Entry } from '../../table/entry';
import { draftRecap } from '../../table/journal/recap';
import { type LogPage, WHOLE_LOG } from '../../table/log-query';
import { nextEntryId } from '../../table/model/entry';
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

/** A part of the log, a page at a time from its newest entry. */
export async function* pagesOf(
  connection: Connection,
  { after, upTo }: Omit<SessionSpan, 'session'>,
): AsyncGenerator<Entry[]> {
  let before = upTo === null ? null : nextEntryId(upTo, true);
  for (;;) {
    const page: LogPage = await connection.readLog({ ...WHOLE_LOG, before });
    if (page.cutShort) refuse('cutOff');
    const entries = page.entries.filter(({ id }) => id > after);
    yield entries;
    if (!page.more || entries.length < page.entries.length) return;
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
    return this.sendUndoable({ type: 'endSession', ...ending }, `Session ${ending.session} has ended.`);
  }
}
