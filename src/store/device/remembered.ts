import { createJSONStorage, persist, type StateStorage } from 'zustand/middleware';
import { createStore, type Mutate, type StoreApi } from 'zustand/vanilla';

/** Nothing kept this way is game data, so a full or blocked store only means that it is not remembered. */
function lenient(storage: () => Storage): StateStorage {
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

/** State that outlasts a reload, under `name` in one of the page's storages. */
export function remembered<S>(
  name: string,
  storage: () => Storage,
  initial: S,
): Mutate<StoreApi<S>, [['zustand/persist', unknown]]> {
  return createStore<S>()(persist(() => initial, { name, storage: createJSONStorage(() => lenient(storage)) }));
}
