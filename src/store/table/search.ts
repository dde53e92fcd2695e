import { createStore } from 'zustand/vanilla';
import type { Entry } from '../../table/entry';
import { matcher } from '../../table/journal/log-search';
import { isFiltered, type LogQuery, WHOLE_LOG } from '../../table/log-query';
import { byId } from '../../table/model/ids';
import type { Stores } from '../stores';
import { mergeEntries } from './log-window';
import { TableStore } from './table-store';

interface SearchState {
  query: LogQuery;
  found: Entry[];
  more: boolean;
  busy: boolean;
}

const NONE: SearchState = { query: WHOLE_LOG, found: [], more: false, busy: false };

export class LogSearch extends TableStore {
  readonly state = createStore<SearchState>(() => NONE);

  constructor(stores: Stores) {
    super(stores);
    this.table.state.subscribe(({ connection, view, arrived }, before) => {
      const { query, found } = this.state.getState();
      if (connection !== before.connection || view?.seat !== before.view?.seat) return this.state.setState(NONE);
      if (arrived === before.arrived || !isFiltered(query)) return;
      const matches = matcher(query);
      this.state.setState({
        found: mergeEntries(
          found,
          arrived.filter((entry) => byId(found, entry.id) ?? matches(entry)),
        ),
      });
    });
  }

  search(change: Partial<LogQuery>): void {
    const query = { ...this.state.getState().query, ...change };
    this.state.setState({ ...NONE, query });
    if (isFiltered(query)) void this.searchOn();
  }

  async searchOn(): Promise<void> {
    const { query, found } = this.state.getState();
    const { connection } = this.table.state.getState();
    this.state.setState({ busy: true });
    const page = await this.notices.guarded(() => connection?.readLog({ ...query, before: found.at(-1)?.id ?? null }));
    this.state.setState((state) =>
      state.query === query
        ? { found: mergeEntries(state.found, page?.entries ?? []), more: page?.more ?? false, busy: false }
        : {},
    );
  }
}
