import * as v from 'valibot';
import { type Entry, EntrySchema } from '../../table/entry';
import { type Command, IntentSchema } from '../../table/intent';
import { formatOf, migrate } from '../../table/migrations/migrate';
import type { RecordKind } from '../../table/migrations/step';
import { FORMAT } from '../../table/model/format';
import { Id, Time } from '../../table/model/primitives';
import { type Sheet, SheetSchema } from '../../table/sheet';
import { type View, ViewSchema } from '../../table/view';
import { Introduction, parseMessage } from '../protocol/messages';
import { RELOAD_NOTICE } from '../protocol/reload-notice';

/** What a guest keeps between visits, so that a reload resumes its seat and its waiting edits. */
export interface Belongings {
  self: Introduction;
  view: View | null;
  sheet: Sheet | null;
  entries: Entry[];
  outbox: Command[];
}

const Unparsed = v.optional(v.unknown());
const UnparsedList = v.fallback(v.array(v.unknown()), []);
const Kept = v.object({
  format: Unparsed,
  self: Introduction,
  view: Unparsed,
  sheet: Unparsed,
  entries: UnparsedList,
  outbox: UnparsedList,
});
const KeptCommand = v.object({ id: Id, at: Time, intent: v.unknown() });

export function belongingsText(belongings: Belongings): string {
  return JSON.stringify({ format: FORMAT, ...belongings });
}

/** Each part is parsed by itself, so that a damaged one costs nothing else. Null without a token. */
export function readBelongings(text: string | null): Belongings | null {
  const kept = parseMessage(Kept, text);
  if (!kept) return null;
  const read = <T>(kind: RecordKind, schema: v.GenericSchema<unknown, T>, record: unknown): T | null => {
    const result = v.safeParse(schema, migrate(kind, record, formatOf(kept)));
    return result.success ? result.output : null;
  };
  const view = read('view', ViewSchema, kept.view);
  return {
    self: kept.self,
    view: view?.id === RELOAD_NOTICE.view.id ? null : view,
    sheet: read('sheet', SheetSchema, kept.sheet),
    entries: kept.entries.flatMap((entry) => read('entry', EntrySchema, entry) ?? []),
    outbox: kept.outbox.flatMap((command) => {
      if (!v.is(KeptCommand, command)) return [];
      const intent = read('intent', IntentSchema, command.intent);
      return intent ? [{ id: command.id, at: command.at, intent }] : [];
    }),
  };
}
