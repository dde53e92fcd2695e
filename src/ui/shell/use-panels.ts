import { use } from 'react';
import { deferred, useDeferred } from '../controls/deferred';
import { GameToolsContext } from '../game/screens';

const PANELS = deferred(() => import('./panels'));

export const SCROLLS = 'relative isolate min-h-0 overflow-y-auto';

/** The parts of a table's screen that a first result can do without. Null until they and the game's tools are here. */
export function usePanels(): typeof import('./panels') | null {
  const panels = useDeferred(PANELS);
  return use(GameToolsContext) && (panels ?? null);
}
