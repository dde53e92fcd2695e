import { type ReactNode, useDeferredValue, useEffect, useMemo } from 'react';
import { Address } from '../../store/device/address';
import { Device } from '../../store/device/device';
import { characterAt } from '../../store/device/route';
import { Drafts } from '../../store/play/drafts';
import { nameOf } from '../../table/model/names';
import type { View } from '../../table/view';
import { useMedia } from '../controls/media';
import { useSelect, useStore } from '../controls/stores';
import { type Place, PlaceContext, tabAt } from '../table/open-table';
import { Columns } from './Columns';
import { GameProvider } from './games';
import { Header } from './Header';

function usePlaceAt(view: View): Place {
  const drafts = useStore(Drafts);
  const address = useStore(Address);
  const device = useStore(Device);
  const { path: current, route: latest } = useSelect(Address, (state) => state);
  // A tap on a tab is answered at once, and what it opens is drawn without holding up the next.
  const drawn = useDeferredValue(latest);
  // The editor's top is drawn ahead of its tap.
  const route = tabAt(latest, view) === 'edit' ? latest : drawn;
  const wide = useMedia('(min-width: 68em) and (min-height: 34em)');
  const split = useMedia('(min-width: 40em)');
  const tab = tabAt(route, view);
  const characterId = characterAt(view, 'base' in route ? route.characterId : undefined);
  useEffect(() => device.set({ lastPath: current || null, lastGame: view.game }), [current, view.game, device]);

  return useMemo(
    () => ({
      tab,
      characterId,
      layout: wide ? 'wide' : split ? 'split' : 'phone',
      go(to) {
        if (to.characterId) drafts.turnedAway();
        address.goTo(to.tab ?? tab, to.characterId ?? characterId, to.replace);
      },
    }),
    [tab, characterId, wide, split, address, drafts],
  );
}

/** One seat's screen at a table. `children` are bars that go under the header. */
export function TableScreen({ view, children }: { view: View; children?: ReactNode }): ReactNode {
  const place = usePlaceAt(view);
  const title = nameOf(view);
  useEffect(() => void (document.title = `${title} · Saga Table`), [title]);

  return (
    <GameProvider view={view}>
      <PlaceContext value={place}>
        <Header />
        {children}
        <Columns />
      </PlaceContext>
    </GameProvider>
  );
}
