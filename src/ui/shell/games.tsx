import type { ComponentType, ReactNode } from 'react';
import type { Game } from '../../table/model/game';
import type { View } from '../../table/view';
import { onDemand } from '../controls/on-demand';
import { type GameScreens, GameScreensContext } from '../game/screens';
import { ViewContext } from '../table/open-table';

type Provider = ComponentType<{ children: ReactNode }>;

function providerOf(screens: GameScreens): Provider {
  return ({ children }) => <GameScreensContext value={screens}>{children}</GameScreensContext>;
}

const placeholder = <div className="felt flex-1" />;

const PROVIDERS: Record<Game, Provider> = {
  dice: onDemand(async () => providerOf((await import('../dice/screens')).DICE_SCREENS), { placeholder }),
  cards: onDemand(async () => providerOf((await import('../cards/screens')).CARD_SCREENS), { placeholder }),
};

/** Stands in for a table that is still being made, and downloads its game's screens meanwhile. */
export function AwaitedTable({ game }: { game: Game }): ReactNode {
  const Screens = PROVIDERS[game];
  return <Screens>{placeholder}</Screens>;
}

/** Gives what is inside it one seat's view, and its game's screens. */
export function GameProvider({ view, children }: { view: View; children: ReactNode }): ReactNode {
  const Screens = PROVIDERS[view.game];
  return (
    <ViewContext value={view}>
      <Screens>{children}</Screens>
    </ViewContext>
  );
}
