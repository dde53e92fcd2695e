import { type ReactNode, useEffect, useMemo } from 'react';
import { useLocation } from 'wouter';
import { aimAt } from '../../store/aim';
import { setDevice } from '../../store/device';
import { byId, nameOf } from '../../table/fields';
import type { View } from '../../table/view';
import { useMedia } from '../controls/media';
import { Columns } from './Columns';
import { Header } from './Header';
import { type Place, PlaceContext, TABS, ViewContext } from './open-table';

function usePlaceAt({ seat, roster }: View): Place {
  const [path, navigate] = useLocation();
  const wide = useMedia('(min-width: 68em) and (min-height: 34em)');
  const split = useMedia('(min-width: 40em)');
  const [, tabName, named] = path.split('/');
  const tab = TABS.find((each) => each === tabName && (each !== 'gm' || seat.role === 'gm')) ?? 'sheet';
  const usual = byId(roster, named) ?? roster.find(({ npc }) => !npc) ?? roster[0];
  const characterId = seat.role === 'player' ? seat.characterId : (usual?.id ?? null);
  useEffect(() => setDevice({ lastPath: location.hash.slice(1) || null }), [path]);

  return useMemo(
    () => ({
      tab,
      characterId,
      layout: wide ? 'wide' : split ? 'split' : 'phone',
      go(to) {
        if (to.characterId) aimAt('next');
        const next = `/${to.tab ?? tab}/${to.characterId ?? characterId ?? ''}`;
        if (next !== path) navigate(next);
      },
    }),
    [tab, characterId, wide, split, path, navigate],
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
