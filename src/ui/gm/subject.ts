import { Rulings } from '../../store/play/rulings';
import { OpenTable } from '../../store/table/open-table';
import { LogSearch } from '../../store/table/search';
import { awaitsVerdict, canBeJudged } from '../../table/entry';
import type { CommonAction } from '../../table/model/action';
import { isResult } from '../../table/model/entry';
import { byId } from '../../table/model/ids';
import { useSelect } from '../controls/stores';
import type { Subject } from '../game/screens';
import { usePlace, useSheet, useView } from '../table/open-table';

export interface Subjects {
  subject: Subject | null;
  next: Subject | null;
  judge: Subject | null;
}

/** Left alone, the picker judges the latest result while that awaits a verdict, and otherwise looks ahead. */
export function useSubjects(): Subjects {
  const actions: readonly CommonAction[] = useView().actions;
  const sheet = useSheet(usePlace().characterId);
  const chosen = useSelect(Rulings, ({ subject }) => subject);
  const found = useSelect(LogSearch, (search) => (typeof chosen === 'number' ? byId(search.found, chosen) : undefined));
  const entry =
    useSelect(OpenTable, ({ entries }) =>
      typeof chosen === 'number' ? byId(entries ?? [], chosen) : entries?.find(isResult),
    ) ?? found;

  const next = sheet ? { target: { characterId: sheet.id }, sheet } : null;
  const judge = entry && canBeJudged(entry) ? { target: { entryId: entry.id }, entry } : null;
  const underWay = actions.some(({ characterId }) => characterId === sheet?.id);
  const judging = chosen === null ? entry && awaitsVerdict(entry) && !underWay : chosen !== 'next';
  return { subject: (judging ? judge : null) ?? next, next, judge };
}
