import type { Connection, Update } from '../../table/connection';
import type { LogPage } from '../../table/log-query';
import { jsonBytes } from '../../table/model/limits';
import type { View } from '../../table/view';
import { MESSAGE_BYTES } from '../protocol/envelope';
import type { HostBody } from '../protocol/messages';
import { viewChanges } from '../protocol/view-change';

/** Leaves room for the message's header. */
const BODY_BYTES = MESSAGE_BYTES - 1000;

export function fittedPage(page: LogPage): LogPage {
  let size = 0;
  const entries = page.entries.filter((entry) => (size += jsonBytes(entry)) < BODY_BYTES);
  return { entries, more: page.more || entries.length < page.entries.length };
}

export interface SeatFeed {
  view: () => View | undefined;
  /** Sends the view again if what is free has changed. */
  refresh: () => void;
  /** Resolves once every update so far has been sent. */
  flushed: () => Promise<void>;
  stop: () => void;
}

/** Sends a guest its seat's updates, in order. A change that the seat cannot see sends nothing, since even a message would tell. */
export function feedSeat(
  connection: Connection,
  isFree: (characterId: string) => boolean,
  say: (body: HostBody) => void,
): SeatFeed {
  let latest: View | undefined;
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

  /** Resolves once the update has left, which the GM's page waits for before it draws a guest's change. */
  const enqueue = (update: Update): Promise<void> => {
    latest = update.view;
    // A read that fails has been reported on the GM's screen; later updates must still go out.
    queue = queue.then(() => forward(update)).catch(() => undefined);
    return queue;
  };
  const unsubscribe = connection.subscribe(enqueue);
  return {
    view: () => latest,
    refresh: () => latest && void enqueue({ view: latest, sheets: [], entries: [], fresh: false }),
    flushed: () => queue,
    stop() {
      stopped = true;
      unsubscribe();
    },
  };
}
