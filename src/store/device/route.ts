import { type Invite, inviteIn, moveIn } from '../../link/protocol/invite';
import { isSampleId, type SampleId } from '../../table/content/adventures/samples';
import { byId } from '../../table/model/ids';
import type { View } from '../../table/view';

const TABS = ['scene', 'sheet', 'edit', 'fight', 'gm', 'log'] as const;
export type Tab = (typeof TABS)[number];

const DIALOGS = ['new', 'import', 'rules', 'character', 'join'] as const;

/** A place at a table. `base` is the address of the table itself. */
interface AtTable {
  base: string;
  tab: Tab;
  characterId: string | undefined;
}

export type Route =
  | { screen: 'home'; dialog: (typeof DIALOGS)[number] | undefined }
  | { screen: 'try'; sample: SampleId }
  | { screen: 'move'; link: Invite | null }
  | ({ screen: 'table'; tableId: string } & AtTable)
  | ({ screen: 'join'; invite: Invite } & AtTable);

export function tablePath(tableId: string, rest: string = ''): string {
  return `/table/${tableId}${rest}`;
}

/** Routes live in the address's fragment, so that any static host serves them all. */
export function routeOf(path: string): Route {
  const parts = path.split('/');
  const [, screen, first] = parts;
  const invite = inviteIn(path);
  const after = (count: number): AtTable => ({
    base: parts.slice(0, count).join('/'),
    tab: TABS.find((tab) => tab === parts[count]) ?? 'sheet',
    characterId: parts[count + 1],
  });
  if (screen === 'table' && first) return { screen, tableId: first, ...after(3) };
  if (invite) return { screen: 'join', invite, ...after(4) };
  if (screen === 'move') return { screen, link: moveIn(path) };
  if (screen === 'try' && first) return { screen, sample: isSampleId(first) ? first : 'dice' };
  return { screen: 'home', dialog: DIALOGS.find((dialog) => dialog === screen) };
}

/** The character on screen: a player's own, or for the GM the one that the address names, else the first to play. */
export function characterAt({ seat, roster }: View, named: string | undefined): string | null {
  if (seat.role === 'player') return seat.characterId;
  return (byId(roster, named) ?? roster.find(({ npc }) => !npc) ?? roster[0])?.id ?? null;
}
