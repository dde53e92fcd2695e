import { Panel } from '../../store/play/panel';
import type { Subject } from '../../store/play/rulings';
import { canBeJudged, type ResultEntry } from '../../table/entry';
import type { CommonAction } from '../../table/model/action';
import type { Sheet } from '../../table/sheet';
import { useSelect } from '../controls/stores';
import { useCurrentAction } from '../table/current-action';
import { usePlace, useSheet, useView } from '../table/open-table';

export interface Subjects {
  subject: Subject | null;
  next: (Subject & { sheet: Sheet }) | null;
  judge: (Subject & { entry: ResultEntry }) | null;
}

/** The two things that the panel can be turned to, and which it is. */
export function useSubjects(): Subjects {
  const { characterId } = usePlace();
  const sheet = useSheet(characterId);
  const action = useCurrentAction<CommonAction>(useView().actions, characterId);
  const { entry, judging } = useSelect(Panel, (state) => state);
  const next = sheet ? { sheet, action } : null;
  const judge = entry && canBeJudged(entry) ? { entry } : null;
  return { subject: (judging ? judge : null) ?? next, next, judge };
}
