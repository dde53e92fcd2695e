import * as v from 'valibot';
import { type Entry, EntrySchema } from '../../table/entry';
import { type Command, IntentSchema } from '../../table/intent';
import { formatOf, migrate } from '../../table/migrations/migrate';
import type { RecordKind } from '../../table/migrations/step';
import { FORMAT } from '../../table/model/format';
import { Id, Time } from '../../table/model/primitives';
import { type Sheet, SheetSchema } from '../../table/sheet';
import { Circumstances, circumstancesOf } from '../../table/traveller';
import { type View, ViewSchema } from '../../table/view';
import { KEY } from '../protocol/invite';
import { Introduction, parseMessage } from '../protocol/messages';
import { RELOAD_NOTICE } from '../protocol/reload-notice';

export interface Waiting extends Command {
  /** Some tab has sent it, so it may have arrived. */
  sent?: boolean;
}

export const HandedBack = v.object({
  id: Id,
  character: v.object({ sheet: SheetSchema, ...Circumstances.entries }),
  /** The edits that are in the sheet. */
  commandIds: v.array(Id),
});
/** A character with edits that the table did not take. */
export type HandedBack = v.InferOutput<typeof HandedBack>;

/** What a guest keeps between visits, so that a reload resumes its seat and its waiting edits. */
export interface Belongings {
  self: Introduction;
  /** The host's public key, once the host has answered to it. */
  key: string | null;
  view: View | null;
  sheet: Sheet | null;
  /** Those of the sheet's character. They outlast the view, which goes with the seat. */
  circumstances: Circumstances;
  entries: Entry[];
  outbox: Waiting[];
  handedBack: HandedBack[];
}

export function noBelongings(self: Introduction): Belongings {
  const circumstances = circumstancesOf(null, undefined);
  return { self, key: null, view: null, sheet: null, circumstances, entries: [], outbox: [], handedBack: [] };
}

const Unparsed = v.optional(v.unknown());
const Kept = v.object({
  format: Unparsed,
  self: Introduction,
  key: v.fallback(v.nullable(v.pipe(v.string(), v.regex(KEY))), null),
  view: Unparsed,
  sheet: Unparsed,
  circumstances: Unparsed,
  entries: Unparsed,
  outbox: Unparsed,
});
const KeptCommand = v.object({ id: Id, at: Time, intent: v.unknown(), sent: v.optional(v.boolean()) });

export function parsed<T>(schema: v.GenericSchema<unknown, T>, record: unknown): T | null {
  const result = v.safeParse(schema, record);
  return result.success ? result.output : null;
}

export function readCommand(record: unknown, format: number): Waiting | null {
  const command = parsed(KeptCommand, record);
  const intent = command && parsed(IntentSchema, migrate('intent', command.intent, format));
  return intent && { ...command, intent };
}

/** The two lists are stored apart. */
export function belongingsText(belongings: Belongings): string {
  return JSON.stringify({ format: FORMAT, ...belongings, outbox: undefined, handedBack: undefined });
}

/**
 * Each part is parsed by itself, so that a damaged one costs nothing else. Null without a token.
 * `onLoss` is called if anything in the text is left out.
 */
export function readBelongings(text: string | null, onLoss?: () => void): Belongings | null {
  const kept = parseMessage(Kept, text);
  if (text && (!kept || formatOf(kept) > FORMAT)) onLoss?.();
  if (!kept) return null;
  const format = formatOf(kept);
  const noted = <T>(record: unknown, result: T | null): T | null => {
    if (result === null && record !== null && record !== undefined) onLoss?.();
    return result;
  };
  const read = <T>(kind: RecordKind, schema: v.GenericSchema<unknown, T>, record: unknown): T | null =>
    noted(record, parsed(schema, migrate(kind, record, format)));
  const list = (record: unknown): unknown[] => noted(record, parsed(v.array(v.unknown()), record)) ?? [];
  const view = read('view', ViewSchema, kept.view);
  const sheet = read('sheet', SheetSchema, kept.sheet);
  return {
    self: kept.self,
    key: kept.key,
    view: view?.id === RELOAD_NOTICE.view.id ? null : view,
    sheet,
    circumstances:
      noted(kept.circumstances, parsed(Circumstances, kept.circumstances)) ?? circumstancesOf(view, sheet?.id),
    entries: list(kept.entries).flatMap((entry) => read('entry', EntrySchema, entry) ?? []),
    // Format 1 kept its waiting commands here, and did not say which had been sent.
    outbox: list(kept.outbox).flatMap((record) => {
      const command = noted(record, readCommand(record, format));
      return command ? [{ ...command, sent: true }] : [];
    }),
    handedBack: [],
  };
}
