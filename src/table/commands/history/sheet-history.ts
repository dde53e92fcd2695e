import * as v from 'valibot';
import { same } from '../../model/difference';
import { fingerprint } from '../../model/fingerprint';
import { authorOf } from '../../model/history';
import { byId } from '../../model/ids';
import { jsonBytes, LIMITS } from '../../model/limits';
import { nameOf } from '../../model/names';
import { Count, Id } from '../../model/primitives';
import { refuse } from '../../model/refusal';
import type { CommonSheet } from '../../model/sheet';
import {
  changesInParts,
  contentOf,
  partsFor,
  type PastChange,
  sheetBefore,
  type SheetHistory,
} from '../../model/sheet-history';
import type { CommonTable } from '../../model/table';
import { attachmentOf } from '../attachments';
import type { Change, Reads } from '../change';
import { saveSheet, sheetOf } from '../characters/members';
import { command } from '../definition';
import { characterOwner } from '../permissions';
import { TYPING_MS } from './record';

/** A part is full at either figure. Each hit in a fight rewrites one, so they stay small. */
const PART = { changes: 20, bytes: 8000 };

/** What it takes to record a change to any of these sheets. */
export function readsToRecord({ sheetHistories }: CommonTable, sheetIds: Reads['sheets']): Reads {
  const wanted = new Set(sheetIds);
  const histories = sheetHistories.filter(({ id }) => wanted.has(id));
  return {
    attachments: histories.map(({ parts }) => parts.at(-1)?.id),
    entries: histories.map(({ line }) => line?.entryId),
  };
}

function partOf(change: Change, id: string): PastChange[] | undefined {
  const found = attachmentOf(change, id);
  return found?.kind === 'changes' ? found.data : undefined;
}

function carriesOn(last: PastChange, next: PastChange): boolean {
  const kindOf = ({ by, cause, differences, notes }: PastChange): unknown => [
    by?.id,
    cause,
    differences.map(({ path }) => path),
    notes !== undefined,
  ];
  return next.at - last.at <= TYPING_MS && same(kindOf(last), kindOf(next));
}

/** Drops the parts that the limit no longer reaches. */
function withinLimit(parts: SheetHistory['parts']): SheetHistory['parts'] {
  let later = 0;
  const oldest = parts.findLastIndex(({ count }) => (later += count) >= LIMITS.sheetChanges);
  return parts.slice(Math.max(0, oldest));
}

/** Adds what a command did to one sheet to that sheet's history, and gives the history as it then is. */
export function recordChange(
  change: Change,
  [before, after]: readonly [CommonSheet, CommonSheet],
  cause: string,
  typed: boolean,
): SheetHistory {
  const { table, at } = change;
  const history = byId(table.sheetHistories, after.id) ?? { id: after.id, parts: [], writes: 0, line: null };
  const newest = history.parts.at(-1);
  const held = newest && partOf(change, newest.id);
  const last = held?.at(-1);
  const author = byId(table.roster, authorOf(change.seat));
  const secret = byId(table.roster, after.id)?.npc ?? true;
  const by = author ? { id: author.id, name: nameOf(author) } : null;
  const next = { number: (last?.number ?? 0) + 1, at, by, cause, ...contentOf(before, after) };

  const open = newest?.secret === secret ? held : undefined;
  let [closed, data]: [SheetHistory['parts'], PastChange[]] = [held ? history.parts : [], [next]];
  // Taps on a counter come in runs, as keys do.
  if (open && last && (typed || cause === 'count') && carriesOn(last, next)) {
    const joined = { number: last.number, at, by, cause, ...contentOf(sheetBefore(before, last), after) };
    [closed, data] = [closed.slice(0, -1), open.with(-1, joined)];
  } else if (open && open.length < PART.changes && jsonBytes(open) < PART.bytes)
    [closed, data] = [closed.slice(0, -1), [...open, next]];

  // Its player sees this id, so it must not come from the table's revision, which counts secret commands too.
  const id = `changes-${fingerprint(after.id)}-${history.writes}-${at.toString(36)}`;
  change.written.attachments.push({ id, kind: 'changes', data });
  const parts = withinLimit([...closed, { id, count: data.length, secret }]);
  return { ...history, parts, writes: history.writes + 1 };
}

/** Puts a sheet back as it was after the change numbered `to`. */
export const restoreSheet = command({
  schema: v.object({ type: v.literal('restoreSheet'), characterId: Id, to: Count }),
  undo: 'anyone',
  permits: characterOwner,
  reads: ({ characterId }, { sheetHistories }) => ({
    sheets: [characterId],
    attachments: byId(sheetHistories, characterId)?.parts.map(({ id }) => id) ?? [],
  }),
  apply(change, { characterId, to }) {
    const sheet = sheetOf(change, characterId);
    const parts = partsFor(byId(change.table.sheetHistories, characterId), change.seat);
    const since = changesInParts(parts.map((id) => partOf(change, id))).filter(({ number }) => number > to);
    if (since.at(-1)?.number !== to + 1) refuse('notInHistory');
    saveSheet(change, { ...since.reduce(sheetBefore, sheet), id: characterId });
  },
});
