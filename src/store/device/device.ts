import { Store, type Stores } from '../stores';
import { remembered } from './remembered';

/** The GM has handed this device to a player. It outlasts a reload, Back, and closing the app. */
export interface Handover {
  tableId: string;
  characterId: string;
  name: string;
  step: 'toPlayer' | 'playing' | 'toGm';
}

interface Settings {
  /** The route that the next visit opens. */
  lastPath: string | null;
  handover: Handover | null;
  /** The tables that take guests. */
  hosted: string[];
  /** By table id: when it was last backed up, and its newest entry then. */
  backups: Partial<Record<string, { at: number; entryId: number }>>;
  guestName: string;
  realDice: boolean;
  sounds: boolean;
  haptics: boolean;
  keepAwake: boolean;
  shortcuts: boolean;
}

/** The script in `index.html` reads this key too. */
const KEY = 'saga-table';

/** What this device remembers that is no game data. Its tabs share it. */
export class Device extends Store {
  readonly state = remembered<Settings>(KEY, () => this.page.localStorage, {
    lastPath: null,
    handover: null,
    hosted: [],
    backups: {},
    guestName: '',
    realDice: false,
    sounds: false,
    haptics: true,
    keepAwake: true,
    shortcuts: true,
  });

  constructor(stores: Stores) {
    super(stores);
    this.listen('storage', ({ key }) => key === KEY && void this.state.persist.rehydrate());
  }

  set(change: Partial<Settings>): void {
    this.state.setState(change);
  }
}
