import * as v from 'valibot';
import { CardState, cardStateOf } from '../../table/characters/portable';
import { type Entry, EntrySchema } from '../../table/entry';
import { type Command, IntentSchema } from '../../table/intent';
import { formatOf, migrate } from '../../table/migrations/migrate';
import { changeRecord, isOldRecord, type OldRecord } from '../../table/migrations/step';
import { type Claim, ClaimSchema, FIRST_CLAIM } from '../../table/model/claim';
import { Id, Time } from '../../table/model/primitives';
import { type Sheet, SheetSchema } from '../../table/sheet';
import { type View, ViewSchema } from '../../table/view';
import { KEY } from '../protocol/invite';
import { Farewell, Introduction } from '../protocol/messages';

interface WaitingCommand extends Command {
  /** Some tab has sent it, so it may have arrived. */
  sent?: boolean;
}

const WaitingCommand = v.object({ id: Id, at: Time, intent: IntentSchema, sent: v.optional(v.boolean()) });

const HandedBack = v.object({
  id: Id,
  character: v.object({ sheet: SheetSchema, ...CardState.entries }),
  /** The edits that are in the sheet. */
  commandIds: v.array(Id),
  /** It is the sheet of a copy of the table that the guest no longer follows. */
  otherCopy: v.optional(v.boolean()),
});
/** A character with edits that the table did not take. */
export type HandedBack = v.InferOutput<typeof HandedBack>;

const Contact = v.object({ at: Time, farewell: v.nullable(Farewell) });
/** When the host was last heard from, by this device's clock, and whether that was to say farewell. */
type Contact = v.InferOutput<typeof Contact>;

/** What a guest keeps for one room, so that a reload resumes its seat and its waiting edits. */
export interface GuestData {
  /** Null until this browser has asked for a seat. */
  self: Introduction | null;
  /** The host's public key, once the host has proved that it holds it. */
  key: string | null;
  /** The highest claim that a host has shown. No lower one is followed. */
  claim: Claim;
  /** The claim of the copy that the view, sheet and entries came from. */
  source: Claim;
  contact: Contact | null;
  view: View | null;
  sheet: Sheet | null;
  /** Kept apart from the view, which is dropped when the seat is lost. */
  circumstances: CardState;
  entries: Entry[];
  /** The last session's, which may be older than the entries. */
  recap: Entry | null;
  outbox: WaitingCommand[];
  handedBack: HandedBack[];
  /** Earlier records that did not parse in full, exactly as they were. */
  unreadable: unknown[];
}

export type GuestChange = (data: GuestData) => GuestData;

export const NO_GUEST_DATA: GuestData = {
  self: null,
  key: null,
  claim: FIRST_CLAIM,
  source: FIRST_CLAIM,
  contact: null,
  view: null,
  sheet: null,
  circumstances: cardStateOf(null, undefined),
  entries: [],
  recap: null,
  outbox: [],
  handedBack: [],
  unreadable: [],
};

/** Each part is migrated and parsed by itself, so that a damaged one costs nothing else. */
export function readGuestData(stored: unknown, onUnreadable: () => void): GuestData {
  const { unreadable, ...record }: OldRecord = isOldRecord(stored) ? stored : { self: stored };
  const format = formatOf(record);
  const failed: unknown[] = [];

  function read<T>(schema: v.GenericSchema<unknown, T>, part: unknown): T | null {
    const result = v.safeParse(v.nullish(schema), part);
    if (!result.success) failed.push(part);
    return result.success ? (result.output ?? null) : null;
  }
  const list = (part: unknown): unknown[] => read(v.array(v.unknown()), part) ?? [];
  /** An item that came from `localStorage` names its own format. */
  const readItems = <T>(
    schema: v.GenericSchema<unknown, T>,
    part: unknown,
    migrated: (item: OldRecord, from: number) => OldRecord,
  ): T[] =>
    list(part).flatMap((item) => {
      const latest = changeRecord(item, (old) => migrated(old, formatOf({ format, ...old })));
      return read(schema, latest) ?? [];
    });

  const view = read(ViewSchema, migrate('view', record.view, format));
  const sheet = read(SheetSchema, migrate('sheet', record.sheet, format));
  const data: GuestData = {
    self: read(Introduction, record.self),
    key: read(v.pipe(v.string(), v.regex(KEY)), record.key),
    claim: read(ClaimSchema, record.claim) ?? FIRST_CLAIM,
    source: read(ClaimSchema, record.source) ?? FIRST_CLAIM,
    contact: read(Contact, record.contact),
    view,
    sheet,
    circumstances: read(CardState, record.circumstances) ?? cardStateOf(view, sheet?.id),
    entries: list(record.entries).flatMap((entry) => read(EntrySchema, migrate('entry', entry, format)) ?? []),
    recap: read(EntrySchema, migrate('entry', record.recap, format)),
    outbox: readItems(WaitingCommand, record.outbox, (item, from) => ({
      ...item,
      intent: migrate('intent', item.intent, from),
    })),
    handedBack: readItems(HandedBack, record.handedBack, (item, from) => ({
      ...item,
      character: changeRecord(item.character, (old) => ({ ...old, sheet: migrate('sheet', old.sheet, from) })),
    })),
    unreadable: list(unreadable),
  };
  if (failed.length === 0) return data;
  onUnreadable();
  return { ...data, unreadable: [...data.unreadable, record] };
}
