import type { Entry } from '../../table/entry';
import { WHOLE_LOG, type LogPage, type LogQuery } from '../../table/log-query';
import { nextEntryId } from '../../table/model/entry';
import { byId } from '../../table/model/ids';
import type { GuestData } from './guest-data';
import type { GuestSession } from './session';

/** Keeps the recap of the view's last session, in the form that `arrived` has it in, if it is there. */
export function withRecap(data: GuestData, arrived: readonly Entry[]): GuestData {
  const id = data.view?.sessions.at(-1)?.entryId;
  return { ...data, recap: byId(arrived, id) ?? (data.recap?.id === id ? data.recap : null) };
}

/** The GM may have written or corrected the recap while the guest was away, and it may lie far back in the log. */
export async function fetchRecap(
  session: GuestSession,
  readPage: (query: LogQuery) => Promise<LogPage | null>,
): Promise<void> {
  const last = session.data().view?.sessions.at(-1);
  const page = last && (await readPage({ ...WHOLE_LOG, before: nextEntryId(last.entryId, true) }));
  if (page) await session.update((data) => withRecap(data, page.entries));
}
