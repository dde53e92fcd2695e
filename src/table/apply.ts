import type { Random } from '../rules/random';
import { allReads, type Change, type Reads } from './commands/change';
import { fightOf } from './commands/fights/fighters';
import { passTurn, readsToEndTurn } from './commands/fights/turns';
import { recordStep, typingStep } from './commands/history/record';
import { readsToRecord, recordChange } from './commands/history/sheet-history';
import { stepNameOf } from './commands/history/step-name';
import { noteRenames } from './commands/renames';
import { definitionOf, type Rulebook } from './commands/rulebook';
import { attackIsOver, settle } from './commands/settle';
import type { Command, Intent } from './intent';
import { same } from './model/difference';
import { byId, withRow } from './model/ids';
import { attempt, parseOrRefuse, type Refusal, refuse } from './model/refusal';
import { GM, type Seat, seatAt } from './model/seat';
import { currentTurn } from './model/turn';
import type { Records } from './records';
import { logScores } from './score-line';
import type { Table } from './table';

function declaredReads({ rules, commands }: Rulebook, table: Table, intent: Intent, seat: Seat): Required<Reads> {
  const definition = definitionOf(commands, intent);
  const reads = allReads(
    definition?.reads?.(intent, table) ?? {},
    readsToEndTurn(table),
    rules.readsToSettle?.(table) ?? {},
    {
      attachments: [definition?.typed ? typingStep(table, intent.type, seatAt(table, seat))?.id : null],
    },
  );
  return allReads(reads, readsToRecord(table, reads.sheets));
}

/** The records to give `apply` for a command. */
export function readsOf(
  rulebook: Rulebook,
  table: Table,
  intent: Intent,
  seat: Seat,
): { sheetIds: string[]; entryIds: number[]; attachmentIds: string[] } {
  const { sheets, entries, attachments } = declaredReads(rulebook, table, intent, seat);
  const distinct = <T>(ids: readonly T[]): NonNullable<T>[] => [...new Set(ids.flatMap((id) => id ?? []))];
  return { sheetIds: distinct(sheets), entryIds: distinct(entries), attachmentIds: distinct(attachments) };
}

type RecordLists = Required<Omit<Records, 'table'>>;

function merged(old: RecordLists, added: RecordLists): RecordLists {
  return {
    sheets: added.sheets.reduce(withRow, old.sheets),
    entries: added.entries.reduce(withRow, old.entries),
    attachments: [...old.attachments, ...added.attachments],
  };
}

/** The one way that a table changes. Gives the next table with the records to add or replace, or a refusal. */
export function apply(
  rulebook: Rulebook,
  before: Records,
  asked: Seat,
  { id: commandId, intent: given, at }: Command,
  random: Random,
): Records | { refusal: Refusal } {
  return attempt(() => {
    const { rules, commands } = rulebook;
    const definition = definitionOf(commands, given) ?? refuse('otherGame');
    const intent = parseOrRefuse(definition.schema, given, 'Input');
    const seat = seatAt(before.table, asked);
    if (!definition.permits(seat, intent, before.table)) refuse('forbidden');

    const revision = before.table.revision + 1;
    const declared = declaredReads(rulebook, before.table, intent as Intent, seat);
    const begin = (table: Table, read: RecordLists, by: Seat): Change & { table: Table; written: RecordLists } => ({
      rules,
      seat: by,
      commandId,
      at,
      random,
      declared,
      read,
      resolved: [],
      ended: null,
      followUps: [],
      table: copyOf(table, revision),
      written: { sheets: [], entries: [], attachments: [] },
    });
    const sheets = before.sheets.filter(({ game }) => game === before.table.game);
    const read = { sheets, entries: before.entries, attachments: before.attachments ?? [] };

    const change = begin(before.table, read, seat);
    definition.apply(change, intent);
    settle(change);
    noteRenames(change, before.table);
    const over = attackIsOver(change);
    if (over) fightOf(change).progress = 'acted';
    recordStep(change, before.table, `step-${revision}`, stepNameOf(before.table, change, intent), definition);
    // Ending the turn is a step of its own, so that Previous turn can undo it and leave the attack standing.
    if (over && !definition.goesBack)
      change.followUps.push({ intent: { type: 'nextTurn', ...currentTurn(fightOf(change)) }, apply: passTurn });

    let { table, written } = change;
    for (const [index, followUp] of change.followUps.entries()) {
      const step = begin(table, merged(read, written), GM);
      const name = stepNameOf(table, step, followUp.intent);
      followUp.apply(step);
      settle(step);
      recordStep(step, table, `step-${revision}-${index}`, name, {});
      [table, written] = [step.table, merged(written, step.written)];
    }

    // This is done outside the steps, so that undoing one never rewrites a sheet's history or the GM's log of scores.
    const closing = { ...change, table, written };
    for (const sheet of written.sheets) {
      const was = byId(sheets, sheet.id);
      if (!was || same(was, sheet)) continue;
      const history = recordChange(closing, [was, sheet], intent.type, definition.typed === true);
      const line = logScores(closing, [was, sheet], history.line, intent.type);
      table.sheetHistories = withRow(table.sheetHistories, { ...history, line });
    }
    if (table.roster.length < before.table.roster.length)
      table.sheetHistories = table.sheetHistories.filter(({ id }) => byId(table.roster, id));
    return { table, ...written };
  });
}

/**
 * Unlike `structuredClone`, JSON copies an object that two rows share as two, so that changing one leaves the other.
 * A command changes nothing in a step but its own fields, so the history needs no deep copy. Those of the sheets
 * are replaced and never changed, so they need none at all.
 */
function copyOf({ history, sheetHistories, ...table }: Table, revision: number): Table {
  const copy = JSON.parse(JSON.stringify(table)) as Table;
  return { ...copy, revision, sheetHistories, history: history.map((step) => ({ ...step })) };
}
