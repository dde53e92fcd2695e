import { useAim } from '../../store/aim';
import { useSearch } from '../../store/search';
import { useTable } from '../../store/hooks';
import type { Target } from '../../table/command-base';
import { type Entry, isResult, type ResultEntry } from '../../table/entry';
import { byId } from '../../table/fields';
import type { Sheet } from '../../table/sheet';
import type { ActionBase } from '../../table/table-base';
import { usePlace, useSheet, useView } from '../table/open-table';

/** What a tap in the picker will do: judge an entry, or set a character's next action. */
export type Aim =
  { target: Target; entry: ResultEntry; sheet?: undefined } | { target: Target; entry?: undefined; sheet: Sheet };

export function canBeJudged(entry: Entry): entry is ResultEntry {
  if (entry.struck) return false;
  return (entry.kind === 'roll' && !entry.answer) || (entry.kind === 'play' && entry.total !== null);
}

export function awaitsVerdict(entry: Entry): entry is ResultEntry {
  return canBeJudged(entry) && entry.outcome === null && !(entry.kind === 'roll' && entry.opponent !== null);
}

export interface Aims {
  aim: Aim | null;
  next: Aim | null;
  judge: Aim | null;
}

/** Left alone, the picker judges the latest result while that awaits a verdict, and otherwise looks ahead. */
export function useAims(): Aims {
  const actions: readonly ActionBase[] = useView().actions;
  const sheet = useSheet(usePlace().characterId);
  const chosen = useAim((aim) => aim.chosen);
  const found = useSearch((search) => (typeof chosen === 'number' ? byId(search.found, chosen) : undefined));
  const entry =
    useTable(({ entries }) => (typeof chosen === 'number' ? byId(entries ?? [], chosen) : entries?.find(isResult))) ??
    found;

  const next = sheet ? { target: { characterId: sheet.id }, sheet } : null;
  const judge = entry && canBeJudged(entry) ? { target: { entryId: entry.id }, entry } : null;
  const underWay = actions.some(({ characterId }) => characterId === sheet?.id);
  const judging = chosen === null ? entry && awaitsVerdict(entry) && !underWay : chosen !== 'next';
  return { aim: (judging ? judge : null) ?? next, next, judge };
}
