import { createStore } from 'zustand/vanilla';
import { createJSONStorage, persist, type StateStorage } from 'zustand/middleware';

/** The GM has handed this device to a player. It outlasts a reload, Back, and closing the app. */
export interface Handover {
  tableId: string;
  characterId: string;
  name: string;
  step: 'toPlayer' | 'playing' | 'toGm';
}

export interface Device {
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

/** Nothing kept this way is game data, so a full or blocked store only means that it is not remembered. */
export function lenient(storage: () => Storage): StateStorage {
  const quietly = <T>(access: () => T): T | null => {
    try {
      return access();
    } catch {
      return null;
    }
  };
  return {
    getItem: (key) => quietly(() => storage().getItem(key)),
    setItem: (key, value) => quietly(() => storage().setItem(key, value)),
    removeItem: (key) => quietly(() => storage().removeItem(key)),
  };
}

/** The script in `index.html` reads this key too. */
const KEY = 'saga-table';

export const deviceStore = createStore<Device>()(
  persist(
    (): Device => ({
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
    }),
    { name: KEY, storage: createJSONStorage(() => lenient(() => localStorage)) },
  ),
);

export function setDevice(change: Partial<Device>): void {
  deviceStore.setState(change);
}

addEventListener('storage', ({ key }) => key === KEY && void deviceStore.persist.rehydrate());
