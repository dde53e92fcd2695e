import { Store, type Stores } from '../stores';
import { remembered } from './remembered';

/** The GM has handed this device to a player. It outlasts a reload, Back, and closing the app. */
export interface Handover {
  tableId: string;
  characterId: string;
  name: string;
  step: 'toPlayer' | 'playing' | 'toGm';
  wrongPins?: number;
}

export type BackupWay = 'download' | 'share' | 'file' | 'restore';

interface Settings {
  /** The route that the next visit opens. */
  lastPath: string | null;
  handover: Handover | null;
  /** What ends a hand-over. Empty for no PIN, and null until the GM has been asked. */
  pin: string | null;
  /** The tables that take guests. */
  hosted: string[];
  /** Those of them for which Link directly has been opened. They can do without a relay. */
  direct: string[];
  /** The tables whose sharing the GM has stopped. */
  stopped: string[];
  /** By room, the table of this device that an invite to it leads to. */
  rooms: Partial<Record<string, string>>;
  /** By table id, the characters whom a guest is seated at. */
  seated: Partial<Record<string, string[]>>;
  /** By table id: when it was last backed up, its newest entry then, and how. Without `by`, it was downloaded. */
  backups: Partial<Record<string, { at: number; entryId: number; by?: BackupWay }>>;
  /** The tables that the user erased, which the automatic backup may therefore drop. */
  erased: string[];
  /** The relay that the GM has given, in place of the build's or the page's own. */
  relay: string | null;
  guestName: string;
  realDice: boolean;
  /** In a forecast, the foes all attack the weakest hero. */
  gangUp: boolean;
  sounds: boolean;
  haptics: boolean;
  keepAwake: boolean;
  shortcuts: boolean;
}

const KEY = 'saga-table';

/** One of the settings' lists of tables, with this table in it or not. */
export function listed(tableIds: readonly string[], tableId: string, wanted: boolean): string[] {
  return tableIds.filter((id) => id !== tableId).concat(wanted ? tableId : []);
}

/** What this device remembers that is no game data. Its tabs share it. */
export class Device extends Store {
  readonly state = remembered<Settings>(KEY, () => this.page.localStorage, {
    lastPath: null,
    handover: null,
    pin: null,
    hosted: [],
    direct: [],
    stopped: [],
    rooms: {},
    seated: {},
    backups: {},
    erased: [],
    relay: null,
    guestName: '',
    realDice: false,
    gangUp: false,
    sounds: false,
    haptics: true,
    keepAwake: true,
    shortcuts: true,
  });

  constructor(stores: Stores) {
    super(stores);
    this.listen('storage', ({ key }) => key === KEY && void this.state.persist.rehydrate());
    // A page that Back brings out of the browser's cache has missed those events.
    this.listen('pageshow', ({ persisted }) => persisted && void this.state.persist.rehydrate());
  }

  seatedAt(tableId: string): string[] {
    const { hosted, seated } = this.state.getState();
    return (hosted.includes(tableId) ? seated[tableId] : undefined) ?? [];
  }

  set(change: Partial<Settings>): void {
    this.state.setState(change);
  }

  noteBackup(tables: readonly { id: string; lastEntryId: number }[], by: BackupWay): void {
    const made = tables.map(({ id, lastEntryId }) => [id, { at: Date.now(), entryId: lastEntryId, by }] as const);
    this.set({ backups: { ...this.state.getState().backups, ...Object.fromEntries(made) } });
  }

  /** False if storage is full or blocked, so that a reload would forget the last change. */
  isSaved(): boolean {
    const stored = this.state.persist.getOptions().storage?.getItem(KEY);
    return JSON.stringify(stored && 'state' in stored && stored.state) === JSON.stringify(this.state.getState());
  }
}
