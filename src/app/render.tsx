import { createRoot } from 'react-dom/client';
import { Downloads } from '../store/device/downloads';
import type { Stores } from '../store/stores';
import { OpenTable } from '../store/table/open-table';
import type { Game } from '../table/model/game';
import { keepFocus } from '../ui/controls/keep-focus';
import { Taps } from '../ui/controls/taps';
import { surviveTranslation } from '../ui/controls/translation';
import { GAME_SCREENS } from '../ui/shell/games';
import { App } from './App';

export function renderApp(stores: Stores): void {
  const { document } = stores.surroundings.page;
  const container = document.getElementById('app');
  keepFocus();
  surviveTranslation(document.body);
  stores.get(Taps).watch(document.body);
  // Asked for by its screen, the game's code would come a frame or two later.
  const table = stores.get(OpenTable).state;
  const fetchGame = (game?: Game): void => void (game && stores.get(Downloads).need(GAME_SCREENS[game].load));
  fetchGame(table.getState().view?.game);
  table.subscribe(({ view }, before) => view?.game !== before.view?.game && fetchGame(view?.game));
  if (container) createRoot(container).render(<App stores={stores} painted={container.firstElementChild} />);
}
