import { Drafts } from '../../store/play/drafts';
import { Rulings } from '../../store/play/rulings';
import { attributeFor, type Choice, plainChoice, type Setup, setUp } from '../../table/dice/model/setup';
import type { DiceSheet } from '../../table/dice/model/sheet';
import { type DiceAction, nextTest, ruledChoice } from '../../table/dice/model/table';
import type { DiceView } from '../../table/dice/views/view';
import { byId } from '../../table/model/ids';
import { attempt } from '../../table/model/refusal';
import { useSelect, useStore } from '../controls/stores';
import { ofGame, useView } from '../table/open-table';

export function useDiceView(): DiceView {
  return ofGame(useView(), 'dice');
}

/** A character's next test as it stands: the draft, over the open action, under the GM's ruling. */
export interface NextTest {
  action: DiceAction | undefined;
  choice: Choice | null;
  attributeId: string | undefined;
  /** Null with no skill chosen, or with a `fault`. */
  setup: Setup | null;
  fault: string | null;
  secret: boolean;

  chooseAttribute: (attributeId: string) => void;
}

export function useNextTest(sheet: DiceSheet): NextTest {
  const rulings = useStore(Rulings);
  const drafts = useStore(Drafts);
  const view = useDiceView();
  const { secret = false, skillId: drafted, ...draft } = useSelect(Drafts, () => drafts.of(sheet.id));
  const action = nextTest(view.actions, sheet.id);
  const skill = byId(sheet.skills, drafted) ?? byId(sheet.skills, action?.choice?.skillId);
  const suggested = action?.suggestedId ? { attributeId: action.suggestedId } : {};
  const choice = skill
    ? ruledChoice({ ...plainChoice(skill.id), ...action?.choice, ...suggested, ...draft, skillId: skill.id }, action)
    : null;
  const result = choice && attempt(() => setUp(sheet, choice, view));
  return {
    action,
    choice,
    attributeId: choice ? attributeFor(sheet, choice)?.id : (action?.ruledId ?? draft.attributeId ?? undefined),
    setup: result && 'test' in result ? result : null,
    fault: result && 'refusal' in result ? result.refusal.message : null,
    secret: secret && view.gm !== null,

    chooseAttribute(attributeId) {
      if (view.gm && action && !action.answers && (action.words || action.ruledId))
        void rulings.ruleAttribute(sheet.id, attributeId);
      else drafts.change(sheet.id, { attributeId });
    },
  };
}
