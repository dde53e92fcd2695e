import { type ReactNode, useDeferredValue, useEffect, useMemo } from 'react';
import { useLocation } from 'wouter';
import { characterAt } from '../../store/address';
import { aimAt } from '../../store/aim';
import { setDevice } from '../../store/device';
import { nameOf } from '../../table/fields';
import type { View } from '../../table/view';
import { useMedia } from '../controls/media';
import { Columns } from './Columns';
import { Header } from './Header';
import { type Place, PlaceContext, tabAt, ViewContext } from './open-table';

function usePlaceAt(view: View): Place {
  const [address, navigate] = useLocation();
  // A tap on a tab is answered at once, and what it opens is drawn without holding up the next.
  const path = useDeferredValue(address);
  const wide = useMedia('(min-width: 68em) and (min-height: 34em)');
  const split = useMedia('(min-width: 40em)');
  const tab = tabAt(path, view.gm !== null);
  const characterId = characterAt(view, path.split('/')[2]);
  useEffect(() => setDevice({ lastPath: location.hash.slice(1) || null }), [path]);

  return useMemo(
    () => ({
      tab,
      characterId,
      layout: wide ? 'wide' : split ? 'split' : 'phone',
      go(to) {
        if (to.characterId) aimAt('next');
        const next = `/${to.tab ?? tab}/${to.characterId ?? characterId ?? ''}`;
        if (!location.hash.endsWith(next)) navigate(next);
      },
    }),
    [tab, characterId, wide, split, navigate],
  );
}

/** One seat's screen at a table. `children` are bars that go under the header. */
export function TableScreen({ view, children }: { view: View; children?: ReactNode }): ReactNode {
  const place = usePlaceAt(view);
  const title = nameOf(view);
  useEffect(() => void (document.title = `${title} · Saga Table`), [title]);

  return (
    <ViewContext value={view}>
      <PlaceContext value={place}>
        <Header />
        {children}
        <Columns />
      </PlaceContext>
    </ViewContext>
  );
}
