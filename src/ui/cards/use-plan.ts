import { type OpenCardAction, opposingIds, type Opposition } from '../../table/cards/model/action';
import type { CardSheet } from '../../table/cards/model/sheet';
import { plannedOpposition, type SheetReader } from '../../table/cards/plans/opposition';
import { planPlay, type PlayPlan } from '../../table/cards/plans/play';
import type { CardView } from '../../table/cards/views/view';
import { byId } from '../../table/model/ids';
import { useCurrentAction, useDraft } from '../table/current-action';
import { ofGame, useSheets, useView } from '../table/open-table';

export function useCardView(): CardView {
  return ofGame(useView(), 'cards');
}

/** The plan of one open action, or with none of a character's next play. */
export function usePlanOf(sheet: CardSheet, action: OpenCardAction | undefined): PlayPlan {
  return planPlay(useCardView(), sheet, action, useDraft({ characterId: sheet.id, action }));
}

/** The plan of what a character's tray holds. */
export function usePlayPlan(sheet: CardSheet): PlayPlan {
  return usePlanOf(sheet, useCurrentAction(useCardView(), sheet.id));
}

/** Reads these characters' sheets for a plan. Only the GM's seat can. */
export function useSheetReader(characterIds: readonly string[]): SheetReader {
  const sheets = useSheets(useView().gm ? characterIds : []).map((sheet) => ofGame(sheet, 'cards'));
  return (id) => byId(sheets, id);
}

/** Who opposes a planned play: for the GM as the sheets now stand, and for a player as far as they are told. */
export function useOpposition(plan: PlayPlan): Opposition | null {
  const view = useCardView();
  const sheetOf = useSheetReader(opposingIds(plan.opponent));
  return view.gm ? plannedOpposition(view, plan, sheetOf) : (plan.action?.told ?? null);
}
