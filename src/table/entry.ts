import * as v from 'valibot';
import { CardEventEntry, PlayEntry, publicPlay } from './cards/entry';
import { publicRoll, RollEntry } from './dice/entry';
import { EntryBase, publicResult, ResultBase } from './entry-base';
import { Narration } from './fields';
import type { Seat } from './seat';

const GrantedEntry = v.object({ ...ResultBase.entries, kind: v.literal('granted') });

const TextEntry = v.object({ ...EntryBase.entries, kind: v.picklist(['note', 'scene', 'event']), text: Narration });

export const EntrySchema = v.variant('kind', [RollEntry, PlayEntry, GrantedEntry, CardEventEntry, TextEntry]);
export type Entry = v.InferOutput<typeof EntrySchema>;
export type ResultEntry = Extract<Entry, ResultBase>;

export function isResult(entry: Entry): entry is ResultEntry {
  return 'outcome' in entry;
}

/** The seat's form of an entry, or null if the seat must not know of it. */
export function entryFor(entry: Entry, seat: Seat): Entry | null {
  if (seat.role === 'gm') return entry;
  switch (entry.kind) {
    case 'roll':
      return publicRoll(entry);
    case 'play':
      return publicPlay(entry);
    case 'granted':
      return { ...publicResult(entry), kind: 'granted' };
    case 'cards':
    case 'note':
    case 'scene':
    case 'event':
      return entry;
  }
}

export function entriesFor(entries: readonly Entry[], seat: Seat): Entry[] {
  return entries.flatMap((entry) => entryFor(entry, seat) ?? []);
}
