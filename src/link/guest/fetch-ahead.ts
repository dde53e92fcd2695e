import type { Connection } from '../../table/connection';
import type { View } from '../../table/view';

/** Texts come first, since they are short, and then the newest pictures. */
function wantedIn({ seat, handouts, portraits }: View): string[] {
  if (seat.role !== 'player') return [];
  const newestFirst = handouts.toReversed();
  return [
    ...newestFirst.map(({ textId }) => textId),
    ...portraits.map(({ portraitId }) => portraitId),
    ...newestFirst.map(({ pictureId }) => pictureId),
  ].filter((id) => id !== null);
}

/**
 * Reads a player's handouts and portraits one at a time, so that `read` has kept them by the time that the table is out
 * of reach. Gives a reader for the screen, which shares any read that is under way.
 */
export function fetchingAhead(link: Connection, read: Connection['readAttachment']): Connection['readAttachment'] {
  const underWay = new Map<string, ReturnType<typeof read>>();
  const tried = new Set<string>();
  let wanted: string[] = [];
  let working = false;

  function readOnce(id: string): ReturnType<typeof read> {
    const reading = underWay.get(id) ?? read(id).finally(() => underWay.delete(id));
    underWay.set(id, reading);
    return reading;
  }

  async function work(): Promise<void> {
    const id = wanted.find((each) => !tried.has(each));
    if (working || id === undefined) return;
    working = true;
    tried.add(id);
    await readOnce(id);
    working = false;
    void work();
  }

  link.subscribe(({ view }) => {
    wanted = wantedIn(view);
    // What leaves the view is dropped from the device, so it is fetched again if it comes back.
    for (const id of tried) if (!wanted.includes(id)) tried.delete(id);
    void work();
  });
  return readOnce;
}
