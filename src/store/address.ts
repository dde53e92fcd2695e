import { byId } from '../table/fields';
import { GM } from '../table/seat';
import type { View } from '../table/view';
import { deviceStore } from './device';
import { createSample, openTable } from './session';
import { loadSheet, tableStore } from './table';

export function tablePath(tableId: string, rest: string = ''): string {
  return `/table/${tableId}${rest}`;
}

/** The character on screen: a player's own, or for the GM the one that the address names, else the first to play. */
export function characterAt({ seat, roster }: View, named: string | undefined): string | null {
  if (seat.role === 'player') return seat.characterId;
  return (byId(roster, named) ?? roster.find(({ npc }) => !npc) ?? roster[0])?.id ?? null;
}

/** The parts of the route, as in `table`, its id, a tab and a character. A device that is handed over follows none. */
const route = (): string[] => (deviceStore.getState().handover ? [] : location.hash.split('/').slice(1));

let sampling = false;

async function makeSample(): Promise<void> {
  const [kind, game] = route();
  if (kind !== 'try' || sampling) return;
  sampling = true;
  const id = await createSample(game === 'cards' ? 'cards' : 'dice');
  location.replace(`#${id ? tablePath(id) : '/'}`);
  sampling = false;
}

/** Reads what the first screen will show, while the code that draws it is still on its way. */
async function getAhead(): Promise<void> {
  await makeSample();
  const [kind, id, , named] = route();
  if (kind !== 'table' || !id || !(await openTable(id, GM))) return;
  const { view } = tableStore.getState();
  const characterId = view && characterAt(view, named);
  if (characterId) await loadSheet(characterId);
}

/** An address with no route at all, unlike `#/`, opens the last table. */
export function followAddress(drawn: Promise<unknown>): void {
  const { lastPath } = deviceStore.getState();
  if (location.hash === '' && lastPath) location.replace(`#${lastPath}`);
  let follow = getAhead;
  void drawn.then(() => (follow = makeSample));
  addEventListener('hashchange', () => void follow());
  void follow();
}
