import { answersIn } from '../../table/dice/model/entry';
import type { Entry } from '../../table/entry';
import { isResult } from '../../table/model/entry';
import { byId } from '../../table/model/ids';
import type { Seat } from '../../table/model/seat';

/** A result that has just come in, to be animated from its entry. */
export interface Story {
  entryId: number;
  /** Only the opponent's answer is new. */
  answerOnly: boolean;
}

export function isStaged(entry: Entry): boolean {
  return isResult(entry) || entry.kind === 'cards';
}

/** A new scene or a new fight leaves the results before it behind. */
export function clearsStage(entry: Entry): boolean {
  return !entry.struck && (entry.kind === 'scene' || (entry.kind === 'event' && entry.event.type === 'fightBegun'));
}

/** The result that came in last, unless a scene or a fight has begun since. */
export function latestResult(entries: readonly Entry[] | null, story?: Story | null): Entry | undefined {
  const since = entries?.find(clearsStage)?.id ?? 0;
  const recent = entries?.filter(({ id }) => id > since) ?? [];
  return byId(recent, story?.entryId) ?? recent.find(isStaged);
}

/** The last session's recap, until the next has its first result, scene or fight. */
export function openingRecap(entries: readonly Entry[] | null): Extract<Entry, { kind: 'recap' }> | undefined {
  const latest = entries?.find(
    (entry) => isStaged(entry) || clearsStage(entry) || (entry.kind === 'recap' && !entry.struck),
  );
  return latest?.kind === 'recap' ? latest : undefined;
}

export function mergeEntries(known: readonly Entry[], arrived: readonly Entry[]): Entry[] {
  return [...known.filter(({ id }) => !byId(arrived, id)), ...arrived].sort((a, b) => b.id - a.id);
}

/** The private notes among `arrived` that are new, and that someone else wrote to this seat. */
export function notesTo(seat: Seat | undefined, known: readonly Entry[], arrived: readonly Entry[]): Entry[] {
  return arrived.filter(
    ({ id, kind, privateTo, characterId }) =>
      kind === 'note' && privateTo && id > (known[0]?.id ?? 0) && (characterId === null) !== (seat?.role === 'gm'),
  );
}

export function storyIn(known: readonly Entry[], arrived: readonly Entry[]): Story | undefined {
  const newest = known[0]?.id ?? 0;
  return arrived.flatMap((entry) => {
    const before = byId(known, entry.id);
    const answerOnly =
      before?.kind === 'roll' && entry.kind === 'roll' && answersIn(entry).length > answersIn(before).length;
    const decided = before?.kind === 'contest' && entry.kind === 'contest' && !before.outcome && entry.outcome !== null;
    return answerOnly || decided || (entry.id > newest && isStaged(entry)) ? { entryId: entry.id, answerOnly } : [];
  })[0];
}
