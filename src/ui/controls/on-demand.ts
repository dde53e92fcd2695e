import { type ComponentType, createElement, type ReactNode, useEffect, useSyncExternalStore } from 'react';
import { createStore } from 'zustand/vanilla';
import { Downloads } from '../../store/device/downloads';
import { useStore } from './stores';

interface Part {
  load: () => Promise<void>;
  /** Fetched once a table is on screen, so that play can go on if the server goes away. */
  prefetch: boolean;
}

const PARTS = new Set<Part>();

/**
 * A component whose code is a download of its own. It draws `placeholder` until that has arrived. `React.lazy` would
 * remember a failure for good, so Try again could not work, and Suspense would hold the part back for up to 300 ms.
 */
export function onDemand<P extends object>(
  importComponent: () => Promise<ComponentType<P>>,
  { prefetch = false, placeholder }: { prefetch?: boolean; placeholder?: ReactNode } = {},
): ComponentType<P> & Pick<Part, 'load'> {
  const state = createStore<{ component?: ComponentType<P> }>(() => ({}));
  async function load(): Promise<void> {
    if (state.getState().component) return;
    const component = await importComponent();
    // Replacing the component after two loads at once would reset whatever it is showing.
    state.setState((loaded) => ({ component, ...loaded }));
  }
  PARTS.add({ load, prefetch });

  function OnDemand(props: P): ReactNode {
    const downloads = useStore(Downloads);
    const { component } = useSyncExternalStore(state.subscribe, state.getState);
    useEffect(() => {
      if (!component) void downloads.need(load);
    }, [component, downloads]);
    return component ? createElement(component, props) : placeholder;
  }
  return Object.assign(OnDemand, { load });
}

/** Failures are ignored here, and shown if the part is ever drawn. The loop also meets the parts that a part declares. */
async function fetchParts(wanted: (part: Part) => boolean): Promise<void> {
  for (const part of PARTS) if (wanted(part)) await part.load().catch(() => undefined);
}

export function prefetchParts(): Promise<void> {
  return fetchParts(({ prefetch }) => prefetch);
}

export function fetchEveryPart(): Promise<void> {
  return fetchParts(() => true);
}
