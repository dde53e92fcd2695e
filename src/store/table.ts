import { createStore } from 'zustand/vanilla';
import { random } from '../storage/random';
import type { Intent } from '../table/command';
import type { Connection, Update } from '../table/connection';
import { type Entry, isResult } from '../table/entry';
import { byId, newId } from '../table/fields';
import { WHOLE_LOG } from '../table/log-query';
import type { Sheet } from '../table/sheet';
import type { View } from '../table/view';
import { complain, dismissToast, guarded, noticeStore } from './notices';

/** A result that has just come in, to be animated from its entry. */
export interface Story {
  entryId: number;
  /** Only the opponent's answer is new. */
  answerOnly: boolean;
}

interface OpenTable {
  connection: Connection | null;
  view: View | null;
  /** The sheets read so far. Null is one that cannot be read. */
  sheets: ReadonlyMap<string, Sheet | null>;
  /** The newest part of the log, newest first; null until it has been read. */
  entries: Entry[] | null;
  more: boolean;
  story: Story | null;
  /** The entry that was last added or changed. */
  news: Entry | null;
}

const CLOSED: OpenTable = {
  connection: null,
  view: null,
  sheets: new Map(),
  entries: null,
  more: false,
  story: null,
  news: null,
};

export const tableStore = createStore<OpenTable>(() => CLOSED);

export const freshId = (length?: number): string => newId(random, length);

export function isStaged(entry: Entry): boolean {
  return isResult(entry) || entry.kind === 'cards';
}

export function merged(known: readonly Entry[], arrived: readonly Entry[]): Entry[] {
  return [...known.filter(({ id }) => !byId(arrived, id)), ...arrived].sort((a, b) => b.id - a.id);
}

function storyIn(known: readonly Entry[], arrived: readonly Entry[]): Story | undefined {
  const newest = known[0]?.id ?? 0;
  return arrived.flatMap((entry) => {
    const before = byId(known, entry.id);
    const answerOnly = before?.kind === 'roll' && entry.kind === 'roll' && !before.answer && entry.answer !== null;
    return answerOnly || (entry.id > newest && isStaged(entry)) ? { entryId: entry.id, answerOnly } : [];
  })[0];
}

/** Reads through the open connection, and keeps the answer only if that connection is still the open one. */
async function read<T>(
  ask: (connection: Connection) => Promise<T>,
  keep: (answer: T, state: OpenTable) => Partial<OpenTable>,
): Promise<void> {
  const { connection } = tableStore.getState();
  const answer = connection && (await guarded(async () => ({ value: await ask(connection) })));
  if (answer && connection === tableStore.getState().connection)
    tableStore.setState((state) => keep(answer.value, state));
}

export function loadSheet(characterId: string): Promise<void> {
  return read(
    (connection) => connection.readSheet(characterId),
    (sheet, { sheets }) => ({ sheets: new Map(sheets).set(characterId, sheet) }),
  );
}

export function loadOlder(): Promise<void> {
  const before = tableStore.getState().entries?.at(-1)?.id ?? null;
  return read(
    (connection) => connection.readLog({ ...WHOLE_LOG, before }),
    (page, { entries }) => (page.cutShort ? {} : { entries: merged(page.entries, entries ?? []), more: page.more }),
  );
}

function loadNewest(): Promise<void> {
  return read(
    (connection) => connection.readLog(WHOLE_LOG),
    (page, { entries }) => {
      if (page.cutShort && entries) return {};
      const story = entries && storyIn(entries, page.entries);
      const since = entries?.filter(({ id }) => id > (page.entries[0]?.id ?? 0)) ?? [];
      return {
        entries: merged(page.entries, since),
        more: page.more,
        ...(story && { story, news: byId(page.entries, story.entryId) }),
      };
    },
  );
}

function absorb({ view, sheets, entries: arrived, fresh }: Update): void {
  const state = tableStore.getState();
  const known = state.entries ?? [];
  // A change to an entry from further back than has been read would leave a hole in the window.
  const oldest = state.more ? (known.at(-1)?.id ?? 0) : 0;
  tableStore.setState({
    view,
    sheets:
      sheets.length > 0
        ? new Map([...state.sheets, ...sheets.map((sheet) => [sheet.id, sheet] as const)])
        : state.sheets,
    ...(arrived.length > 0 && {
      entries: merged(
        known,
        arrived.filter(({ id }) => id >= oldest),
      ),
      story: storyIn(known, arrived) ?? state.story,
      news: arrived.at(-1),
    }),
  });
  if (!fresh) return;
  void loadNewest();
  for (const characterId of state.sheets.keys()) void loadSheet(characterId);
}

let unsubscribe: (() => void) | undefined;

/** Shows one seat at one table. Nothing of the seat before it stays in the store. */
export function attach(connection: Connection | null): void {
  unsubscribe?.();
  tableStore.setState({ ...CLOSED, connection });
  unsubscribe = connection?.subscribe(absorb);
}

/** Resolves to true once the change is saved. A refusal is shown. */
export async function send(intent: Intent): Promise<boolean> {
  const { connection } = tableStore.getState();
  if (!connection) return false;
  const shown = noticeStore.getState().toast;
  const refusal = await connection.send({ id: freshId(), at: Date.now(), intent });
  // A fault of storage has a banner of its own, but may have been dismissed there.
  if (refusal && noticeStore.getState().trouble !== refusal.message) complain(refusal.message);
  else if (shown?.refusal && shown === noticeStore.getState().toast) dismissToast();
  return !refusal;
}
