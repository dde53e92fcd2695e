import { type ReactNode, useEffect, useMemo } from 'react';
import { Address } from '../../store/device/address';
import { Device } from '../../store/device/device';
import { characterAt, type Route, type Tab } from '../../store/device/route';
import { Drafts } from '../../store/play/drafts';
import { nameOf } from '../../table/model/names';
import type { View } from '../../table/view';
import { useMedia } from '../controls/media';
import { useSelect, useStore } from '../controls/stores';
import { type Place, PlaceContext } from '../table/open-table';
import { Columns } from './Columns';
import { Header } from './Header';

function tabAt(route: Route, { gm, fight }: View): Tab {
  const tab = 'tab' in route ? route.tab : 'sheet';
  return ((tab === 'gm' || tab === 'scene') && !gm) || (tab === 'fight' && !fight) ? 'sheet' : tab;
}

function usePlaceAt(view: View): Place {
  const drafts = useStore(Drafts);
  const address = useStore(Address);
  const device = useStore(Device);
  const { path: current, route } = useSelect(Address, (state) => state);
  const wide = useMedia('(min-width: 68em) and (min-height: 34em)');
  const split = useMedia('(min-width: 40em)');
  const tab = tabAt(route, view);
  const characterId = characterAt(view, 'base' in route ? route.characterId : undefined);
  useEffect(() => device.set({ lastPath: current || null }), [current, device]);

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

/** The header and the columns, at the place that the address names. */
export function SeatScreen({ view, children }: { view: View; children?: ReactNode }): ReactNode {
  const place = usePlaceAt(view);
  const title = nameOf(view);
  useEffect(() => void (document.title = `${title} · Saga Table`), [title]);

  return (
    <PlaceContext value={place}>
      <Header />
      {children}
      <Columns />
    </PlaceContext>
  );
}
