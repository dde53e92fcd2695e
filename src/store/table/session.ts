import { createStore } from 'zustand/vanilla';
import { shallow } from 'zustand/vanilla/shallow';
import { type Custody, readCustody, watchCustody } from '../../storage/database/custody';
import { type LocalTable, openLocalTable } from '../../storage/database/local-table';
import { ERASED } from '../../storage/database/stores';
import type { Seat } from '../../table/model/seat';
import { Notices } from '../device/notices';
import { Store } from '../stores';
import { OpenTable } from './open-table';
import { Rulebooks } from './rulebooks';

export type { Custody };

interface SessionState {
  /** It stays open while the GM looks at the list of tables, so that guests are not cut off. */
  open: { id: string; table: LocalTable } | null;
  /** The table that was last asked for, if it cannot be opened. */
  missingId: string | null;
  /** Whether the open table runs on this device. Null until that has been read. */
  custody: Custody | null;
}

/** The table of this device that is open. */
export class Session extends Store {
  readonly state = createStore<SessionState>(() => ({ open: null, missingId: null, custody: null }));
  readonly #shown = this.stores.get(OpenTable);
  readonly #notices = this.stores.get(Notices);
  #opening: { id: string; table: Promise<LocalTable | null | undefined> } | null = null;
  /** The seat that was last asked for, and the one on screen. */
  #wanted: Seat | null = null;
  #seat: Seat | null = null;
  #stopWatching: (() => void) | undefined;

  /** Resolves to false if the table cannot be opened. With no seat it is open to guests, and shows nothing here. */
  async open(id: string, seat: Seat | null): Promise<boolean> {
    const { database, random } = this.stores.surroundings;
    if (this.#opening?.id !== id) this.close();
    this.#wanted = seat;
    const opening = (this.#opening ??= {
      id,
      table: this.#notices.guarded(() =>
        openLocalTable(database, random, id, this.stores.get(Rulebooks).of, (how) =>
          how === ERASED ? this.#erased(id) : this.#reopen(id),
        ),
      ),
    });
    const table = await opening.table;
    if (opening !== this.#opening) return true;
    if (!table) {
      this.#opening = null;
      this.state.setState({ missingId: id });
      return false;
    }
    if (!this.state.getState().open) {
      this.state.setState({ open: { id, table }, missingId: null });
      this.#stopWatching = watchCustody(database, id, () => void this.#readCustody());
      void this.#readCustody();
    }
    if (!shallow(this.#wanted, this.#seat))
      this.#shown.attach((this.#seat = this.#wanted) && table.connect(this.#seat));
    return true;
  }

  close(): void {
    void this.#opening?.table.then((table) => table?.close());
    this.#opening = this.#seat = null;
    this.#stopWatching?.();
    this.state.setState({ open: null, missingId: null, custody: null });
    this.#shown.attach(null);
  }

  async #readCustody(): Promise<void> {
    const { open } = this.state.getState();
    const custody =
      open && (await this.#notices.guarded(() => readCustody(this.stores.surroundings.database, open.id)));
    if (custody && open === this.state.getState().open) this.state.setState({ custody });
  }

  /** Another copy has taken the table's place, so nothing that was read from it holds. */
  #reopen(id: string): void {
    if (this.#opening?.id !== id) return;
    this.close();
    void this.open(id, this.#wanted);
  }

  #erased(id: string): void {
    if (this.#opening?.id !== id) return;
    this.close();
    this.state.setState({ missingId: id });
    this.#notices.tell('The table that was open here was erased in another tab.');
  }

  /** Reads the table again, in case another tab changed it while this one was asleep. */
  async refresh(): Promise<void> {
    await this.#notices.guarded(() => this.state.getState().open?.table.refresh());
    await this.#readCustody();
  }
}
