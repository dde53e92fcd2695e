import { NO_SKILL } from '../dice/model/setup';
import type { Entry } from '../entry';
import { isolated } from '../log/phrases';
import { type Clock, isFull } from '../model/clock';
import { isResult, succeeded } from '../model/entry';
import { byId } from '../model/ids';
import type { View } from '../view';

/** The id of the call that this result answers, if that call went to several characters. */
export function groupIdOf(entry: Entry | undefined): string | undefined {
  return entry && isResult(entry) && entry.call && entry.call.size > 1 ? entry.call.id : undefined;
}

/** Gathers the results of each group test at the place of its first. Every other entry stays alone. */
export function withGroups(entries: readonly Entry[]): Entry[][] {
  const items = new Map<string | number, Entry[]>();
  for (const entry of entries) {
    const key = groupIdOf(entry) ?? entry.id;
    items.set(key, [...(items.get(key) ?? []), entry]);
  }
  return [...items.values()];
}

/** Whether someone who was called has no result among these. */
export function lacksResults(group: readonly Entry[]): boolean {
  const answered = new Set(group.map(({ characterId }) => characterId)).size;
  return group.filter(isResult).some(({ call }) => call && answered < call.size);
}

/** As in "Reach the lamp +2 · The tide +1, now full". `clocks` tells when a take-back has emptied a segment since. */
export function filledText(entries: readonly Entry[], clocks: readonly Clock[] = []): string {
  const segments = entries.filter(isResult).flatMap(({ filled }) => filled ?? []);
  return [...new Map(segments.map((segment) => [segment.clockId, segment])).values()]
    .map(({ clockId, name, hidden }) => {
      const own = segments.filter((segment) => segment.clockId === clockId);
      const clock = byId(clocks, clockId);
      const full = own.some((segment) => segment.full) && (!clock || isFull(clock));
      return `${isolated(name)}${hidden ? ' (hidden)' : ''} +${own.length}${full ? ', now full' : ''}`;
    })
    .join(' · ');
}

/** The skill or attribute that a result tested. */
export function testedIn(entry: Entry): string {
  return isolated(entry.kind === 'roll' ? entry.side.skill : entry.kind === 'play' ? entry.attribute.name : '');
}

export interface Tally {
  /** Empty unless they all tested the same thing. */
  tested: string;
  /** "2 of 3": the successes among the results that are judged and stand. Empty until there is one. */
  score: string;
  /** Who is still to answer or to be judged, and then the clocks. */
  notes: string;
}

/** How a group test stands. Only the GM's view has every open action, so no other seat is told who is yet to answer. */
export function tallyOf(group: readonly Entry[], view?: View | null): Tally {
  const standing = group.filter(isResult).filter(({ struck }) => !struck);
  const judged = standing.filter(({ outcome }) => outcome !== null);
  const successes = judged.filter(succeeded);
  const [tested = '', another] = new Set(standing.map(testedIn).filter((name) => name && name !== NO_SKILL.name));
  const waiting = view?.gm ? view.actions.filter(({ call }) => call && call.id === groupIdOf(group[0])).length : 0;
  return {
    tested: another ? '' : tested,
    score: judged.length > 0 ? `${successes.length} of ${judged.length}` : '',
    notes: [
      waiting > 0 && `${waiting} yet to answer`,
      judged.length < standing.length && `${standing.length - judged.length} not judged`,
      filledText(standing, view?.clocks),
    ]
      .filter(Boolean)
      .join(' · '),
  };
}

/** A tally as it is announced and written in the journal. */
export function tallySentence({ tested, score, notes }: Tally): string {
  return `Everyone: ${tested || 'Group test'}${score && `, ${score} succeeded`}.${notes && ` ${notes}.`}`;
}
