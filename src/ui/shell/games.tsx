import type { ComponentType, ReactNode } from 'react';
import type { Game } from '../../table/model/game';
import type { View } from '../../table/view';
import { onDemand } from '../controls/on-demand';
import { type GameScreens, GameScreensContext } from '../game/screens';
import { ViewContext } from '../table/open-table';

type Provider = ComponentType<{ children: ReactNode }>;

const placeholder = <div className="felt flex-1" />;

const Seat = onDemand(async () => (await import('./SeatScreen')).SeatScreen, { placeholder });

/** Every way into the app leads to a table, so the download that both games share need not wait for one. */
export function prefetchTable(): void {
  Seat.load().catch(() => undefined);
}

function providerOf(load: () => Promise<GameScreens>): Provider {
  return onDemand(
    async (): Promise<Provider> => {
      const [screens] = await Promise.all([load(), Seat.load()]);
      return ({ children }) => <GameScreensContext value={screens}>{children}</GameScreensContext>;
    },
    { placeholder },
  );
}

const PROVIDERS: Record<Game, Provider> = {
  dice: providerOf(async () => (await import('../dice/screens')).DICE_SCREENS),
  cards: providerOf(async () => (await import('../cards/screens')).CARD_SCREENS),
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

/** One seat's screen at a table. `children` are bars that go under the header. */
export function TableScreen({ view, children }: { view: View; children?: ReactNode }): ReactNode {
  return (
    <GameProvider view={view}>
      <Seat view={view}>{children}</Seat>
    </GameProvider>
  );
}
