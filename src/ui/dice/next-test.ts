import { type Aiming, aimingOf } from '../../store/play/aiming';
import type { Aimed } from '../../store/play/attacks';
import { Drafts, type TrayOf } from '../../store/play/drafts';
import { type DiceAction, fixedSkillId } from '../../table/dice/model/action';
import { type Attack, attackWith, bestDefence, readyAttack } from '../../table/dice/model/arms';
import { attributeFor, type Choice, plainChoice, type Setup, skillOf } from '../../table/dice/model/setup';
import type { DiceSheet } from '../../table/dice/model/sheet';
import type { DiceView } from '../../table/dice/views/view';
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
  aiming: Aiming;
  /** The skill and weapon that a tap on a target would attack with. */
  attack: Attack | undefined;
  /** Null until there is a target. */
  aimed: Aimed | null;
}

export function useNextTest(sheet: DiceSheet): NextTest {
  const drafts = useStore(Drafts);
  const view = useDiceView();
  const action = useCurrentAction(view.actions, sheet.id);
  const draft = useSelect(Drafts, () => drafts.of({ characterId: sheet.id, action }));
  const aiming = aimingOf(view, { characterId: sheet.id, action }, draft);
  const { fighter, targets } = aiming;
  const ready = fighter && readyAttack(sheet, fighter);
  const chosen = skillOf(sheet, fixedSkillId(action, sheet) ?? draft.skillId);
  const skillId = (chosen ?? (action?.defends ? bestDefence(sheet) : ready?.skill))?.id;
  const attack = fighter && chosen ? attackWith(sheet, chosen, draft.weaponId) : ready;
  const weaponId = attack?.weapon?.id ?? null;
  const aimed = fighter && targets.length > 0 ? { ...aiming, fighter, weaponId } : null;
  const part = { aim: aimed && { fighterId: aimed.fighter.id, weaponId }, defends: action?.defends ?? null };
  const attributeId = draft.attributeId ?? action?.suggestedId ?? null;
  const base = action?.choice ?? plainChoice('');
  const { toggles, inherent, soft, staticDice, kind } = { ...base, ...draft };
  const ownChoice = skillId === undefined ? null : { skillId, attributeId, toggles, inherent, soft, staticDice, kind };
  const choice = ownChoice && ruledChoice(ownChoice, action, sheet);
  const result = choice && attempt(() => setUpAction(sheet, choice, view, part));
  return {
    characterId: sheet.id,
    action,
    choice,
    ownChoice,
    aiming,
    attack,
    aimed,
    attributeId: choice ? attributeFor(sheet, choice)?.id : (action?.ruledId ?? attributeId ?? undefined),
    setup: result && 'test' in result ? result : null,
    fault: result && 'refusal' in result ? result.refusal.message : null,
    secret: view.gm !== null && !action?.answers && !aimed && (draft.secret ?? action?.secret ?? false),
  };
}
