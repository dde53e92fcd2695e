import { useEffect, useSyncExternalStore } from 'react';
import { createStore, type StoreApi } from 'zustand/vanilla';

/** A module that downloads apart from the first screen. */
export interface Deferred<M> {
  load: () => Promise<void>;
  state: Pick<StoreApi<{ module?: M; error?: Error }>, 'getState' | 'subscribe'>;
}

export function deferred<M>(importModule: () => Promise<M>): Deferred<M> {
  const state = createStore<{ module?: M; error?: Error }>(() => ({}));
  const failed = (): void =>
    state.setState({ error: new Error('Part of the app could not be loaded. Check the connection.') });
  return { state, load: () => importModule().then((module) => state.setState({ module }), failed) };
}

/** Gives the module as soon as it arrives, where Suspense would hold it back for up to 300 ms. */
export function useDeferred<M>({ state, load }: Deferred<M>): M | undefined {
  const { module, error } = useSyncExternalStore(state.subscribe, state.getState);
  useEffect(() => {
    // The download starts with the frame that shows its caller, and so cannot hold that up.
    if (!module) requestAnimationFrame(() => void load());
  }, [module, load]);
  if (error) throw error;
  return module;
}
