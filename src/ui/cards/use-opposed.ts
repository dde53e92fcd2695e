import type { Subject } from '../../store/play/rulings';
import { opposingIds, type Opposition } from '../../table/cards/model/action';
import { type Attribute, attributeOfPlay } from '../../table/cards/model/table';
import { plannedOpposition } from '../../table/cards/plans/opposition';
import { planPlay } from '../../table/cards/plans/play';
import { byId } from '../../table/model/ids';
import { useDraft } from '../table/current-action';
import { ofGame } from '../table/open-table';
import { useCardView, useSheetReader } from './use-plan';

interface Opposed {
  current: Opposition | null;
  /** The attribute that the action is made with, if that is known yet. */
  attribute: Attribute | undefined;
}

/** Who opposes a subject as things stand. */
export function useOpposed({ entry, sheet, action }: Subject): Opposed {
  const view = useCardView();
  const open = byId(view.actions, action?.id);
  const draft = useDraft({ characterId: sheet?.id ?? '', action });
  const plan = sheet && planPlay(view, ofGame(sheet, 'cards'), open, draft);
  const sheetOf = useSheetReader(opposingIds(plan?.opponent));
  if (entry?.kind === 'play') return { current: entry.opponent, attribute: attributeOfPlay(view, entry) };
  return {
    current: plan ? plannedOpposition(view, plan, sheetOf) : null,
    attribute: byId(view.attributes, plan?.attribute?.opposedId),
  };
}
