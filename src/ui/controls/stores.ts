import { createContext, use, useSyncExternalStore } from 'react';
import type { StoreApi } from 'zustand/vanilla';
import type { StoreKind, Stores } from '../../store/stores';

export const StoresContext = createContext<Stores | null>(null);

export function provided<T>(value: T | null): T {
  if (value === null) throw new Error('This part is drawn outside the screen that provides for it.');
  return value;
}

/** A store, for its verbs. */
export function useStore<S>(Kind: StoreKind<S>): S {
  return provided(use(StoresContext)).get(Kind);
}

/** A part of a store's state. The component is drawn again whenever that part changes. */
export function useSelect<S, T>(
  Kind: StoreKind<{ state: Pick<StoreApi<S>, 'getState' | 'subscribe'> }>,
  select: (state: S) => T,
): T {
  const { state } = useStore(Kind);
  return useSyncExternalStore(state.subscribe, () => select(state.getState()));
}
