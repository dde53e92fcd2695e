import { useEffect, useSyncExternalStore } from 'react';
import { createStore, type StoreApi } from 'zustand/vanilla';
import { Downloads } from '../../store/device/downloads';
import { afterPaint } from './after-paint';
import { useStore } from './stores';

/** A module that downloads apart from the first screen. */
export interface Deferred<M> {
  load: () => Promise<void>;
  state: Pick<StoreApi<{ module?: M }>, 'getState' | 'subscribe'>;
}

export function deferred<M>(importModule: () => Promise<M>): Deferred<M> {
  const state = createStore<{ module?: M }>(() => ({}));
  let loading: Promise<void> | undefined;
  const load = (): Promise<void> =>
    importModule()
      .then((module) => state.setState({ module }))
      .finally(() => (loading = undefined));
  return { state, load: () => (loading ??= load()) };
}

/** Gives the module as soon as it arrives, where Suspense would hold it back for up to 300 ms. */
export function useDeferred<M>({ state, load }: Deferred<M>): M | undefined {
  const downloads = useStore(Downloads);
  const { module } = useSyncExternalStore(state.subscribe, state.getState);
  useEffect(() => {
    if (!module) afterPaint(() => void downloads.need(load));
  }, [module, load, downloads]);
  return module;
}
