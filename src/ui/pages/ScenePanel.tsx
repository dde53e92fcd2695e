import type { ReactNode } from 'react';
import { titleOf } from '../../table/model/page';
import { useView } from '../table/open-table';
import { PageText } from './Handout';

export function ScenePanel(): ReactNode {
  const page = useView().gm?.pages[0];
  return (
    <section aria-label="Scene" className="scrolls flex-1 p-4">
      {page && <h2 className="title text-2xl">{titleOf(page)}</h2>}
      {page && <PageText page={page} />}
    </section>
  );
}
