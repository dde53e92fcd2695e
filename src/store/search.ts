import { create } from 'zustand';
import type { Entry } from '../table/entry';
import { byId } from '../table/fields';
import { isFiltered, type LogQuery, WHOLE_LOG } from '../table/log-query';
import { matcher } from '../table/log-search';
import { guarded } from './notices';
import { merged, tableStore } from './table';

interface Search {
  query: LogQuery;
  found: Entry[];
  more: boolean;
  busy: boolean;
}

const NONE: Search = { query: WHOLE_LOG, found: [], more: false, busy: false };

export const useSearch = create<Search>(() => NONE);

export async function searchOn(): Promise<void> {
  const { query, found } = useSearch.getState();
  const { connection } = tableStore.getState();
  useSearch.setState({ busy: true });
  const page = await guarded(() => connection?.readLog({ ...query, before: found.at(-1)?.id ?? null }));
  useSearch.setState((state) =>
    state.query === query
      ? { found: merged(state.found, page?.entries ?? []), more: page?.more ?? false, busy: false }
      : {},
  );
}

export function search(change: Partial<LogQuery>): void {
  const query = { ...useSearch.getState().query, ...change };
  useSearch.setState({ ...NONE, query });
  if (isFiltered(query)) void searchOn();
}

tableStore.subscribe(({ connection, news }, before) => {
  const { query, found } = useSearch.getState();
  if (connection !== before.connection) useSearch.setState(NONE);
  else if (news && news !== before.news && isFiltered(query) && (byId(found, news.id) ?? matcher(query)(news))) {
    useSearch.setState({ found: merged(found, [news]) });
  }
});
