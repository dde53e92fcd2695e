import type { Entry } from '../../table/entry';
import { draftRecap, withEarnings } from '../../table/journal/recap';
import { nameOf } from '../../table/model/names';
import type { View } from '../../table/view';
import { type LogSpan, pagesOf } from './log-pages';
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
export interface SessionSpan extends LogSpan {
  session: number;
}

export function spanOf({ sessions }: View, session: number = sessions.length + 1): SessionSpan {
  return { session, after: sessions[session - 2]?.entryId ?? 0, upTo: sessions[session - 1]?.entryId ?? null };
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
