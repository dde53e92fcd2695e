import type { DiceAction } from '../../table/dice/model/action';
import type { DiceSheet } from '../../table/dice/model/sheet';
import { planTest, type TestPlan } from '../../table/dice/plans/test';
import type { DiceView } from '../../table/dice/views/view';
import { useCurrentAction, useDraft } from '../table/current-action';
import { ofGame, useView } from '../table/open-table';

export function useDiceView(): DiceView {
  return ofGame(useView(), 'dice');
}

/** The plan of one open action, or with none of a character's next test. */
export function usePlanOf(sheet: DiceSheet, action: DiceAction | undefined): TestPlan {
  return planTest(useDiceView(), sheet, action, useDraft({ characterId: sheet.id, action }));
}

/** The plan of what a character's tray holds. */
export function useTestPlan(sheet: DiceSheet): TestPlan {
  return usePlanOf(sheet, useCurrentAction(useDiceView(), sheet.id));
}
