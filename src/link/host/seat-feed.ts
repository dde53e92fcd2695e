import type { Connection, Update } from '../../table/connection';
import type { LogPage } from '../../table/log-query';
import { withRow } from '../../table/model/ids';
import { jsonBytes } from '../../table/model/limits';
import type { View } from '../../table/view';
import { MESSAGE_BYTES } from '../protocol/envelope';
import type { HostBody } from '../protocol/messages';
import { viewChanges } from '../protocol/view-change';
import type { Pacer } from './pacing';

/** Leaves room for the message's header. */
const BODY_BYTES = MESSAGE_BYTES - 1000;

export function fittedPage(page: LogPage): LogPage {
  let size = 0;
  const entries = page.entries.filter((entry) => (size += jsonBytes(entry)) < BODY_BYTES);
  return { entries, more: page.more || entries.length < page.entries.length };
}

/** Several updates as one, with the latest form of each sheet and entry. */
function combined(view: View, updates: Update[]): Update {
  return {
    view,
    sheets: updates.flatMap(({ sheets }) => sheets).reduce<Update['sheets']>(withRow, []),
    entries: updates.flatMap(({ entries }) => entries).reduce<Update['entries']>(withRow, []),
    fresh: updates.some(({ fresh }) => fresh),
  };
}

export interface SeatFeed {
  view: () => View | undefined;
  /** Tells the guest if the characters that are free to take have changed. */
  refresh: () => void;
  /** Sends whatever is waiting for a round, and resolves once every update so far has left. */
  flush: () => Promise<void>;
  stop: () => void;
  isStopped: () => boolean;
}

/** Sends a guest its seat's updates, in order. A change that the seat cannot see sends nothing, not even an empty message. */
export function feedSeat(
  connection: Connection,
  isFree: (characterId: string) => boolean,
  pace: Pacer,
  say: (body: HostBody) => void,
): SeatFeed {
  let latest: Update | undefined;
  const unsent: Update[] = [];
  let played: string | null | undefined;
  let offered = '';
  const changeTo = viewChanges();
  let stopped = false;
  let queue = Promise.resolve();

  async function forward({ view, sheets, entries, fresh }: Update): Promise<void> {
    const own = view.seat.role === 'player' ? view.seat.characterId : undefined;
    const [sheet] = own && (fresh || own !== played) ? [await connection.readSheet(own)] : sheets;
    if (stopped) return;
    played = own;
    if (sheet) say({ type: 'sheet', sheet });
    const free = own === null ? view.roster.map(({ id }) => id).filter(isFree) : [];
    const change = changeTo(view);
    if (fresh) say({ type: 'update', view, entries, free, fresh });
    else if (change ?? (entries.length > 0 || String(free) !== offered))
      say({ type: 'change', view: change ?? { game: view.game }, entries, free });
    offered = String(free);
  }

  function sendNow(): void {
    if (!latest || stopped) return;
    const update = combined(latest.view, unsent.splice(0));
    // A read that fails has been reported on the GM's screen; later updates must still go out.
    queue = queue.then(() => forward(update)).catch(() => undefined);
  }

  function flush(): Promise<void> {
    if (unsent.length > 0) sendNow();
    return queue;
  }

  const unsubscribe = connection.subscribe((update) => {
    unsent.push(update);
    latest = update;
    return update.fresh ? flush() : pace(flush);
  });
  return {
    view: () => latest?.view,
    refresh: sendNow,
    flush,
    isStopped: () => stopped,
    stop() {
      stopped = true;
      unsubscribe();
    },
  };
}
