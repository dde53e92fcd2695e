import * as v from 'valibot';
import { CardEventEntry, PlayEntry } from './cards/model/entry';
import { publicCardEvent, publicPlay } from './cards/views/entry';
import { ContestEntry } from './dice/model/contest';
import { RollEntry } from './dice/model/entry';
import { publicContest, publicRoll } from './dice/views/entry';
import { attackOf } from './model/attack';
import { type CommonResult, isSecretEntry, SHARED_ENTRIES } from './model/entry';
import { controls, type Seat } from './model/seat';
import { publicSharedEntry } from './views/entry';

export const EntrySchema = v.variant('kind', [RollEntry, ContestEntry, PlayEntry, CardEventEntry, ...SHARED_ENTRIES]);
export type Entry = v.InferOutput<typeof EntrySchema>;
export type ResultEntry = Extract<Entry, CommonResult>;

/** The seat's form of an entry, or null if the seat must not know of it. */
export function entryFor(entry: Entry, seat: Seat): Entry | null {
  if (seat.role === 'gm') return entry;
  if (entry.privateTo ? !controls(seat, entry.privateTo.id) : isSecretEntry(entry)) return null;
  switch (entry.kind) {
    case 'roll':
      return publicRoll(entry);
    case 'contest':
      return publicContest(entry);
    case 'play':
      return publicPlay(entry);
    case 'cards':
      return publicCardEvent(entry);
    default:
      return publicSharedEntry(entry);
  }
}

export function entriesFor(entries: readonly Entry[], seat: Seat): Entry[] {
  return entries.flatMap((entry) => entryFor(entry, seat) ?? []);
}

export function canBeJudged(entry: Entry): entry is ResultEntry {
  if (entry.struck || attackOf(entry)) return false;
  return (entry.kind === 'roll' && !entry.answer) || (entry.kind === 'play' && entry.total !== null);
}

export function awaitsVerdict(entry: Entry): entry is ResultEntry {
  return canBeJudged(entry) && entry.outcome === null && !(entry.kind === 'roll' && entry.opponent !== null);
}
