import type { ReactNode } from 'react';
import type { Game } from '../../table/model/game';
import type { View } from '../../table/view';
import { type Deferred, deferred, useDeferred } from '../controls/deferred';
import { type GameScreens, GameScreensContext, GameToolsContext, useGameScreens } from '../game/screens';
import { ViewContext } from '../table/open-table';

export const GAME_SCREENS: Record<Game, Deferred<GameScreens>> = {
  dice: deferred(() => import('../dice/screens')),
  cards: deferred(() => import('../cards/screens')),
};

function ToolsProvider({ children }: { children: ReactNode }): ReactNode {
  const tools = useDeferred(useGameScreens().tools) ?? null;
  return <GameToolsContext value={tools}>{children}</GameToolsContext>;
}

/** Gives what is inside it one seat's view, its game's screens, and that game's tools once they have arrived. */
export function GameProvider({ view, children }: { view: View; children: ReactNode }): ReactNode {
  const screens = useDeferred(GAME_SCREENS[view.game]);
  if (!screens) return <div className="felt flex-1" />;
  return (
    <ViewContext value={view}>
      <GameScreensContext value={screens}>
        <ToolsProvider>{children}</ToolsProvider>
      </GameScreensContext>
    </ViewContext>
  );
}
