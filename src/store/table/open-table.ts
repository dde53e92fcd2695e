import { createStore } from 'zustand/vanilla';
import type { Connection, Update } from '../../table/connection';
import type { Entry } from '../../table/entry';
import type { Intent } from '../../table/intent';
import { type LogPage, WHOLE_LOG } from '../../table/log-query';
import { isolated } from '../../table/log/phrases';
import { refusalText } from '../../table/model/refusal';
import type { Sheet } from '../../table/sheet';
import type { View } from '../../table/view';
import { Notices } from '../device/notices';
import { Store } from '../stores';
import { keepUnchanged } from './keep-unchanged';
import { mergeEntries, notesTo, type Story, storyIn } from './log-window';

interface TableState {
  connection: Connection | null;
  view: View | null;
  /** The sheets read so far. Null is one that cannot be read. */
  sheets: ReadonlyMap<string, Sheet | null>;
  /** The newest part of the log, newest first; null until it has been read. */
  entries: Entry[] | null;
  more: boolean;
  story: Story | null;
  /** The entries that the latest update added or changed. */
  arrived: readonly Entry[];
}

const CLOSED: TableState = {
  connection: null,
  view: null,
  sheets: new Map(),
  entries: null,
  more: false,
  story: null,
  arrived: [],
};

/** What one seat sees of the table on screen, wherever that table is kept. */
export class OpenTable extends Store {
  readonly state = createStore<TableState>(() => CLOSED);
  readonly #notices = this.stores.get(Notices);
  /** Several parts of a screen ask for a sheet in the same moment. */
  readonly #firstReads = new Map<string, Promise<void>>();
  #unsubscribe: (() => void) | undefined;
  #scrolledBack = false;

  /** Shows one seat at one table. Nothing of the seat before it stays in the store. */
  attach(connection: Connection | null): void {
    this.#unsubscribe?.();
    this.#firstReads.clear();
    this.state.setState({ ...CLOSED, connection });
    this.#unsubscribe = connection?.subscribe((update) => this.#absorb(update));
  }

  loadSheet(characterId: string): Promise<void> {
    return this.#read(
      (connection) => connection.readSheet(characterId),
      (sheet, { sheets }) => ({ sheets: new Map(sheets).set(characterId, sheet) }),
    );
  }

  async sheet(characterId: string): Promise<Sheet | null> {
    if (!this.state.getState().sheets.has(characterId)) {
      const read =
        this.#firstReads.get(characterId) ??
        this.loadSheet(characterId).finally(() => this.#firstReads.delete(characterId));
      this.#firstReads.set(characterId, read);
      await read;
    }
    return this.state.getState().sheets.get(characterId) ?? null;
  }

  loadOlder(): Promise<void> {
    const before = this.state.getState().entries?.at(-1)?.id ?? null;
    return this.#readLog(
      (connection) => connection.readLog({ ...WHOLE_LOG, before }),
      (page, { entries }) =>
        page.cutShort ? {} : { entries: mergeEntries(page.entries, entries ?? []), more: page.more },
    );
  }

  /** While the reader is back among older entries, a reconnection reads those again too, so that they stay on screen. */
  setScrolledBack(scrolledBack: boolean): void {
    this.#scrolledBack = scrolledBack;
  }

  /** For other stores: components call their verbs. Resolves to true once the change is saved. A refusal is shown. */
  async send(intent: Intent, id: string = this.newId()): Promise<boolean> {
    const { connection } = this.state.getState();
    if (!connection) return false;
    const shown = this.#notices.state.getState().toast;
    const refusal = await connection.send({ id, at: Date.now(), intent });
    // Nothing has gone wrong when a table is between evenings.
    if (refusal?.kind === 'notMeeting') this.#notices.tell(refusalText(refusal));
    // A fault of storage has a banner of its own, but may have been dismissed there.
    else if (refusal && this.#notices.state.getState().fault !== refusalText(refusal))
      this.#notices.complain(refusalText(refusal));
    else if ((shown?.refusal || shown?.undo) && shown === this.#notices.state.getState().toast)
      this.#notices.dismissToast();
    return !refusal;
  }

  /** Reads through the open connection, and keeps the answer only if that connection is still the open one. */
  async #read<T>(
    ask: (connection: Connection) => Promise<T>,
    keep: (answer: T, state: TableState) => Partial<TableState>,
  ): Promise<void> {
    const { connection } = this.state.getState();
    const answer = connection && (await this.#notices.guarded(async () => ({ value: await ask(connection) })));
    if (answer && connection === this.state.getState().connection)
      this.state.setState((state) => keep(answer.value, state));
  }

  /** A page that was asked for as one hero is not kept for another. */
  #readLog(
    ask: (connection: Connection) => Promise<LogPage>,
    keep: (page: LogPage, state: TableState) => Partial<TableState>,
  ): Promise<void> {
    const seat = this.state.getState().view?.seat;
    return this.#read(ask, (page, state) => (state.view?.seat === seat ? keep(page, state) : {}));
  }

  /** The notice leaves out the note's words, since others may be looking at this screen. */
  #tellOf([note]: readonly Entry[]): void {
    if (note)
      this.#notices.tell(
        `${note.characterId === null ? 'The GM' : isolated(note.name)} wrote to you alone, in the log.`,
      );
  }

  #loadNewest(): Promise<void> {
    const oldest = (this.#scrolledBack && this.state.getState().entries?.at(-1)?.id) || Infinity;
    return this.#readLog(
      async (connection) => {
        let page = await connection.readLog(WHOLE_LOG);
        while (page.more && !page.cutShort && (page.entries.at(-1)?.id ?? 0) > oldest) {
          const older = await connection.readLog({ ...WHOLE_LOG, before: page.entries.at(-1)?.id ?? null });
          page = { ...older, entries: [...page.entries, ...older.entries] };
        }
        return page;
      },
      (page, { entries, view }) => {
        if (page.cutShort && entries) return {};
        if (entries) this.#tellOf(notesTo(view?.seat, entries, page.entries));
        const story = entries && storyIn(entries, page.entries);
        const since = entries?.filter(({ id }) => id > (page.entries[0]?.id ?? 0)) ?? [];
        return {
          entries: mergeEntries(page.entries, since),
          more: page.more,
          ...(story && { story, arrived: page.entries.filter(({ id }) => id === story.entryId) }),
        };
      },
    );
  }

  #absorb({ view, sheets, entries: arrived, fresh }: Update): void {
    const before = this.state.getState();
    const kept = keepUnchanged(before.view, view);
    // A phone that is given another hero must lose the private notes of the last.
    const reseated = before.view !== null && kept.seat !== before.view.seat;
    const state = reseated ? { ...before, entries: null, more: false, story: null, arrived: [] } : before;
    const known = state.entries ?? [];
    // A change to an entry from further back than has been read would leave a hole in the window.
    const oldest = state.more ? (known.at(-1)?.id ?? 0) : 0;
    this.state.setState({
      ...state,
      view: kept,
      sheets:
        sheets.length > 0
          ? new Map([
              ...state.sheets,
              ...sheets.map((sheet) => [sheet.id, keepUnchanged(state.sheets.get(sheet.id), sheet)] as const),
            ])
          : state.sheets,
      ...(arrived.length > 0 && {
        entries: mergeEntries(
          known,
          arrived.filter(({ id }) => id >= oldest),
        ),
        story: storyIn(known, arrived) ?? state.story,
        arrived,
      }),
    });
    if (this.state.getState().story !== state.story) this.#notices.withdrawUndo();
    this.#tellOf(notesTo(view.seat, known, arrived));
    if (fresh || reseated) void this.#loadNewest();
    if (fresh) for (const characterId of state.sheets.keys()) void this.loadSheet(characterId);
  }
}
