import { type ComponentType, createElement, type ReactNode, useEffect } from 'react';
import { createStore, type StoreApi, useStore } from 'zustand';

export interface Loader<M> {
  load: () => Promise<void>;
  state: StoreApi<{ module?: M; error?: Error }>;
}

export function loader<M>(importModule: () => Promise<M>): Loader<M> {
  const state: Loader<M>['state'] = createStore(() => ({}));
  let loading: Promise<void> | undefined;
  const failed = (): void =>
    state.setState({ error: new Error('Part of the app could not be loaded. Check the connection.') });
  return { state, load: () => (loading ??= importModule().then((module) => state.setState({ module }), failed)) };
}

export function useLoaded<M>({ state }: Loader<M>): M | undefined {
  return useStore(state, ({ module }) => module);
}

/** Like `React.lazy`, but shows the part as soon as it arrives: Suspense holds it back for up to 300 ms. */
export function onDemand<M, P extends object>(
  source: Loader<M>,
  pick: (module: M) => ComponentType<P>,
): ComponentType<P> {
  return function OnDemand(props: P): ReactNode {
    const { module, error } = useStore(source.state);
    useEffect(() => void source.load(), []);
    if (error) throw error;
    return module && createElement(pick(module), props);
  };
}
