import { createStore } from 'zustand/vanilla';
import { attachmentIds } from '../../table/model/attachment';
import { byId } from '../../table/model/ids';
import type { Stores } from '../stores';
import { TableStore } from './table-store';

/** The pictures and page texts that have been read for the seat on screen. Each is read when it is first wanted. */
export class Attachments extends TableStore {
  /** Null is one that cannot be read. */
  readonly state = createStore<{ read: ReadonlyMap<string, string | null> }>(() => ({ read: new Map() }));
  readonly #asked = new Map<string, Promise<string | null>>();

  constructor(stores: Stores) {
    super(stores);
    this.table.state.subscribe(({ connection, view }, old) => {
      if (connection !== old.connection) this.#keepOnly(new Set());
      else if (view && view !== old.view && this.#asked.size > 0) this.#keepOnly(attachmentIds(view));
    });
  }

  read(id: string | null | undefined): Promise<string | null> {
    const { connection } = this.table.state.getState();
    if (!id || !connection) return Promise.resolve(null);
    const asking: Promise<string | null> =
      this.#asked.get(id) ??
      this.notices
        .guarded(() => connection.readAttachment(id))
        .then((found) => {
          const data = typeof found?.data === 'string' ? found.data : null;
          if (this.#asked.get(id) === asking)
            this.state.setState(({ read }) => ({ read: new Map(read).set(id, data) }));
          return data;
        });
    this.#asked.set(id, asking);
    return asking;
  }

  portraitOf(characterId: string): Promise<string | null> {
    return this.read(byId(this.view?.portraits ?? [], characterId)?.portraitId);
  }

  #keepOnly(ids: Set<string>): void {
    const stale = [...this.#asked.keys()].filter((id) => !ids.has(id));
    for (const id of stale) this.#asked.delete(id);
    if (stale.length > 0)
      this.state.setState(({ read }) => ({ read: new Map([...read].filter(([id]) => ids.has(id))) }));
  }
}
