import { awaitsVerdict } from '../../table/entry';
import { remembered } from '../device/remembered';
import { TableStore } from '../table/table-store';

/** The results that the GM has yet to judge, by table. They outlast a reload, which the panel's own state does not. */
export class OwedVerdicts extends TableStore {
  readonly state = remembered<Partial<Record<string, number[]>>>('saga-table:owed', () => this.page.localStorage, {});

  /** Forgets meanwhile those that have their verdict, or are further back than the log has been read. */
  add(ids: readonly number[]): void {
    const { view, entries } = this.table.state.getState();
    if (!view || ids.length === 0) return;
    const waiting = new Set(entries?.filter(awaitsVerdict).map(({ id }) => id));
    this.state.setState((all) => ({ [view.id]: [...(all[view.id] ?? []).filter((id) => waiting.has(id)), ...ids] }));
  }
}
