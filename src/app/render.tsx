import type { Root } from 'react-dom/client';
import { Downloads } from '../store/device/downloads';
import { Notices } from '../store/device/notices';
import type { Stores } from '../store/stores';
import { OpenTable } from '../store/table/open-table';
import type { Game } from '../table/model/game';
import { keepFocus } from '../ui/controls/keep-focus';
import { Taps } from '../ui/controls/taps';
import { surviveTranslation } from '../ui/controls/translation';
import { GAME_SCREENS } from '../ui/shell/games';
import { App } from './App';
import { AddressFollower } from './follow-address';

/** Resolves when the first screen can be drawn whole, or there is a fault to show. An empty frame would only delay it. */
function firstScreen(stores: Stores): Promise<void> {
  const [table, notices, downloads] = [stores.get(OpenTable), stores.get(Notices), stores.get(Downloads)];
  // Asked for by its screen, the game's code would come a frame or two later.
  const fetchGame = (game?: Game): Promise<void> | undefined => game && downloads.need(GAME_SCREENS[game].load);
  let fetching = fetchGame(table.state.getState().view?.game);
  table.state.subscribe(({ view }, before) => {
    if (view?.game !== before.view?.game) fetching = fetchGame(view?.game);
  });

  return new Promise((resolve) => {
    if (notices.state.getState().fault !== null) resolve();
    for (const { state } of [notices, downloads]) state.subscribe(() => resolve());
    void stores
      .get(AddressFollower)
      .arrived()
      .then(() => fetching)
      .finally(resolve);
  });
}

export async function renderApp(stores: Stores, root: Root): Promise<void> {
  const { document } = stores.surroundings.page;
  const ready = firstScreen(stores);
  keepFocus();
  surviveTranslation(document.body);
  stores.get(Taps).watch(document.body);
  await ready;
  root.render(<App stores={stores} painted={document.querySelector('[data-prerendered]')} />);
}
