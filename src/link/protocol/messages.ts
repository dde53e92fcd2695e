import * as v from 'valibot';
import { EntrySchema } from '../../table/entry';
import { LogPageSchema, LogQuerySchema } from '../../table/log-query';
import { ClaimSchema } from '../../table/model/claim';
import { Count, Id, Name } from '../../table/model/primitives';
import { RefusalSchema } from '../../table/model/refusal';
import { SheetSchema } from '../../table/sheet';
import { ViewSchema } from '../../table/view';
import { Secret } from './envelope';
import { Holding } from './holding';
import { ViewChange } from './view-change';

/** Raise this with any change to a message, or to a view, sheet, entry or intent inside one. */
export const PROTOCOL = 4;

/** What a hello and each of the host's messages hold in every version, so that any two can tell that they differ. */
export const VersionStamp = v.object({ stream: v.string(), protocol: v.number() });
export type VersionStamp = v.InferOutput<typeof VersionStamp>;

export const HelloOfAnyVersion = v.object({
  type: v.literal('hello'),
  ...VersionStamp.entries,
  token: v.optional(v.string()),
});

/** Who has to reload: the guest, or the GM. */
export type VersionStanding = 'outdated' | 'hostOutdated';

export const Introduction = v.object({ token: Secret, name: Name, screen: v.boolean() });
export type Introduction = v.InferOutput<typeof Introduction>;

/** The characters of an attachment's JSON that one message carries. */
export const PIECE_LENGTH = { least: 2000, first: 8000, most: 64_000 } as const;

export const GuestMessage = v.variant('type', [
  /** Starts a stream of messages from the host. The token is the seat; the code is the invite's. */
  v.object({
    type: v.literal('hello'),
    protocol: v.literal(PROTOCOL),
    stream: Id,
    code: Secret,
    ...Introduction.entries,
    /** The copy of the table that the guest follows. */
    follows: v.optional(Holding),
  }),
  /** The host parses the intent apart, so that a value past a limit is refused by name. */
  v.object({ type: v.literal('command'), id: Id, intent: v.unknown() }),
  v.object({ type: v.literal('readPiece'), id: Id, from: Count, length: v.pipe(Count, v.maxValue(PIECE_LENGTH.most)) }),
  /** A shared screen gives up its seat. */
  v.object({ type: v.literal('leave') }),
  v.object({ type: v.literal('claim'), characterId: Id }),
  v.object({ type: v.literal('readSkills') }),
  v.object({ type: v.literal('readLog'), id: Id, query: LogQuerySchema }),
]);
export type GuestMessage = v.InferOutput<typeof GuestMessage>;

/** What two hosts of one table tell each other. Only a holder of the table's keys can make the proof. */
export const RivalMessage = v.object({ type: v.literal('rival'), proof: v.string(), holding: Holding });
export type RivalMessage = v.InferOutput<typeof RivalMessage>;

const STANDINGS = ['waiting', 'declined', 'removed', 'replaced', 'crowded'] as const;
/** Where a guest without a seat stands with the host. */
export type UnseatedStanding = (typeof STANDINGS)[number];

/**
 * Why the host no longer serves a guest. `moved` is to another relay and `travelled` to another device. `outranked` means
 * that a copy with a higher claim has been met.
 */
export const Farewell = v.picklist(['closed', 'stopped', 'switched', 'moved', 'travelled', 'outranked']);
export type Farewell = v.InferOutput<typeof Farewell>;

const HostBody = v.variant('type', [
  v.object({ type: v.literal('farewell'), reason: Farewell }),
  /** The claims under which this copy has been shared. It comes before the first update, once a table has moved. */
  v.object({ type: v.literal('lineage'), claimIds: v.array(v.string()) }),
  v.object({ type: v.literal('standing'), standing: v.picklist(STANDINGS) }),
  /** `free` lists the characters that a player without one may take. */
  v.object({
    type: v.literal('update'),
    view: ViewSchema,
    entries: v.array(EntrySchema),
    free: v.array(Id),
    fresh: v.boolean(),
  }),
  /** An update that builds on the stream's last. */
  v.object({ type: v.literal('change'), view: ViewChange, entries: v.array(EntrySchema), free: v.array(Id) }),
  v.object({ type: v.literal('sheet'), sheet: SheetSchema }),
  v.object({ type: v.literal('done'), id: Id, refusal: v.nullable(RefusalSchema) }),
  /** Empty, with nothing `left`, if the seat may not read the attachment. */
  v.object({ type: v.literal('piece'), id: Id, from: Count, text: v.string(), left: Count }),
  v.object({ type: v.literal('skills'), names: v.array(Name) }),
  v.object({ type: v.literal('page'), id: Id, page: LogPageSchema }),
]);
export type HostBody = v.InferOutput<typeof HostBody>;

/** Each of the GM's tabs answers a hello. A guest follows the first that has the highest claim, and writes to it alone. */
export const HostMessage = v.object({
  protocol: v.literal(PROTOCOL),
  stream: Id,
  claim: ClaimSchema,
  body: HostBody,
});
export type HostMessage = v.InferOutput<typeof HostMessage>;

export function parseMessage<T>(schema: v.GenericSchema<unknown, T>, text: unknown): T | null {
  const result = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), text, { abortEarly: true });
  return result.success ? result.output : null;
}
