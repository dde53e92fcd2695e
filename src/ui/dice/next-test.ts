import { Drafts, type TrayOf } from '../../store/play/drafts';
import { type DiceAction, fixedSkillId, ruledChoice } from '../../table/dice/model/action';
import { attributeFor, type Choice, plainChoice, type Setup, setUp } from '../../table/dice/model/setup';
import type { DiceSheet } from '../../table/dice/model/sheet';
import type { DiceView } from '../../table/dice/views/view';
import { byId } from '../../table/model/ids';
import { attempt } from '../../table/model/refusal';
import { useSelect, useStore } from '../controls/stores';
import { useCurrentAction } from '../table/current-action';
import { ofGame, useView } from '../table/open-table';

export function useDiceView(): DiceView {
  return ofGame(useView(), 'dice');
}

/** A character's next test as it stands: the draft, over the open action, under the GM's ruling. */
export interface NextTest extends TrayOf {
  action: DiceAction | undefined;
  choice: Choice | null;
  /** The same without the GM's ruling, which a new declaration starts from. */
  ownChoice: Choice | null;
  attributeId: string | undefined;
  /** Null with no skill chosen, or with a `fault`. */
  setup: Setup | null;
  fault: string | null;
  secret: boolean;
}

export function useNextTest(sheet: DiceSheet): NextTest {
  const drafts = useStore(Drafts);
  const view = useDiceView();
  const action = useCurrentAction(view.actions, sheet.id);
  const draft = useSelect(Drafts, () => drafts.of({ characterId: sheet.id, action }));
  const skillId = fixedSkillId(action, sheet) ?? byId(sheet.skills, draft.skillId)?.id;
  const attributeId = draft.attributeId ?? action?.suggestedId ?? null;
  const base = action?.choice ?? plainChoice('');
  const { toggles, inherent, soft, staticDice, kind } = { ...base, ...draft };
  const ownChoice = skillId === undefined ? null : { skillId, attributeId, toggles, inherent, soft, staticDice, kind };
  const choice = ownChoice && ruledChoice(ownChoice, action, sheet);
  const result = choice && attempt(() => setUp(sheet, choice, view));
  return {
    characterId: sheet.id,
    action,
    choice,
    ownChoice,
    attributeId: choice ? attributeFor(sheet, choice)?.id : (action?.ruledId ?? attributeId ?? undefined),
    setup: result && 'test' in result ? result : null,
    fault: result && 'refusal' in result ? result.refusal.message : null,
    secret: view.gm !== null && !action?.answers && (draft.secret ?? action?.secret ?? false),
  };
}
