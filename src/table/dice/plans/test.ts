import { damageOf } from '../../../rules/dice/attack';
import { marginOdds } from '../../../rules/dice/attack-odds';
import type { TestKind } from '../../../rules/dice/die';
import { type Ending, type Prospect, prospectOf } from '../../../rules/prospect';
import { overruledName } from '../../model/action';
import { isReply } from '../../model/purpose';
import { attempt, type Refusal, refuse } from '../../model/refusal';
import { actorOf, type Aimed, aimedWith, type Aiming, aimingOf, type CommonDraft, withAimOf } from '../../plans/aiming';
import type { SeenFighter } from '../../views/fight';
import { type DiceAction, fixedSkillId, lacksCalledSkill, type Opponent } from '../model/action';
import { armed, type Attack, attackWith, bestDefence, readyAttack } from '../model/arms';
import { attributeFor, type Choice, NO_SKILL, plainChoice, type Setup, skillOf } from '../model/setup';
import type { DiceSheet } from '../model/sheet';
import { type DiceSituation, setUp } from './pool';

/** What a tray holds for a test. */
export interface TestDraft extends CommonDraft, Partial<Omit<Choice, 'skillId'>> {
  secret?: boolean;
}

/** A character's next test. The tray shows this, and the roll is made from it. */
export interface TestPlan {
  characterId: string;
  action: DiceAction | undefined;
  /** Null with no skill chosen. */
  choice: Choice | null;
  /** The same without the GM's ruling, which a new declaration starts from. */
  ownChoice: Choice | null;
  attributeId: string | undefined;
  /** Null with no skill chosen, or with a `fault`. */
  setup: Setup | null;
  fault: Refusal | null;
  /** Players see no trace of it: because the GM chose so, or because its fighter is hidden. */
  secret: false | 'chosen' | 'hidden';
  /** What it will be judged by. An attack has neither, since its targets defend. */
  difficulty: number | null;
  opponent: Opponent | null;
  aiming: Aiming;
  /** The skill and weapon that a tap on a target would attack with. */
  attack: Attack | undefined;
  /** Null until there is a target. */
  aimed: Aimed | null;
}

/** A choice with the GM's ruling laid over it. */
function ruledChoice(choice: Choice, action: DiceAction | undefined): Choice {
  return { ...choice, attributeId: action?.ruledId ?? choice.attributeId, kind: action?.kind ?? choice.kind };
}

function requireSuited(setup: Setup, choice: Choice, action: DiceAction | undefined): Setup {
  const kind = action?.purpose.kind;
  if (kind === 'defence' && !setup.defense) refuse('notADefence', { name: setup.skill });
  if (choice.skillId === NO_SKILL.id && kind !== 'contest' && !lacksCalledSkill(action)) refuse('noSkillChosen');
  return setup;
}

/** Lays a draft over an open action, and the GM's ruling over both. */
export function planTest(
  table: DiceSituation,
  sheet: DiceSheet,
  action: DiceAction | undefined,
  given: TestDraft,
): TestPlan {
  const draft = withAimOf(action, given);
  const actor = actorOf(table.fight, sheet.id, action);
  const aiming = aimingOf(table.fight, sheet.id, action, draft);
  const ready = aiming.fighter && readyAttack(sheet, aiming.fighter);
  const skillId = fixedSkillId(action, sheet) ?? draft.skillId ?? (lacksCalledSkill(action) ? NO_SKILL.id : null);
  const chosen = skillOf(sheet, skillId);
  const attack = aiming.fighter && chosen ? attackWith(sheet, chosen, draft.weaponId) : ready;
  const aimed = aimedWith(aiming, attack?.weapon?.id ?? null);

  const skill = chosen ?? (action?.purpose.kind === 'defence' ? bestDefence(sheet) : ready?.skill);
  const attributeId = draft.attributeId ?? action?.suggestedId ?? null;
  const { toggles, inherent, soft, staticDice, kind } = { ...(action?.choice ?? plainChoice('')), ...draft };
  const ownChoice = skill ? { skillId: skill.id, attributeId, toggles, inherent, soft, staticDice, kind } : null;
  const choice = ownChoice && ruledChoice(ownChoice, action);
  const result =
    choice &&
    attempt(() => {
      const setup = setUp(aimed ? armed(sheet, aimed.weaponId) : sheet, choice, table, actor);
      return requireSuited({ ...setup, overruled: overruledName(action, sheet.attributes) }, choice, action);
    });

  const judged = !aimed && !isReply(action?.purpose);
  const chosenSecret = table.seat.role === 'gm' && (draft.secret ?? action?.secret) === true;
  return {
    characterId: sheet.id,
    action,
    choice,
    ownChoice,
    attributeId: choice ? attributeFor(sheet, choice)?.id : (action?.ruledId ?? attributeId ?? undefined),
    setup: result && 'test' in result ? result : null,
    fault: result && 'refusal' in result ? result.refusal : null,
    secret: judged && (actor?.hidden ? 'hidden' : chosenSecret && 'chosen'),
    difficulty: judged ? (action?.difficulty ?? null) : null,
    opponent: judged ? (action?.opponent ?? null) : null,
    aiming,
    attack,
    aimed,
  };
}

/** The pool that a fighter defends with at once. Null with no Defense skill, which makes the value 0. */
export function planDefence(table: DiceSituation, sheet: DiceSheet, target: SeenFighter, kind: TestKind): Setup | null {
  const skill = bestDefence(sheet);
  return skill && sheet.attributes.length > 0 ? setUp(sheet, plainChoice(skill.id, kind), table, target) : null;
}

interface ValueOdds {
  attack: Float64Array;
  defence: Float64Array;
}

/** Each way that an attack on one target can end, from the odds of both values. */
export function attackEndings({ damageRule }: DiceSituation, { attack }: TestPlan, odds: ValueOdds): Ending[] {
  return Array.from(marginOdds(odds.attack, odds.defence), (chance, margin) => ({
    chance,
    damage: damageOf(margin, attack?.weapon?.damage ?? 0, damageRule),
  }));
}

export function attackProspect(table: DiceSituation, plan: TestPlan, target: SeenFighter, odds: ValueOdds): Prospect {
  return prospectOf(attackEndings(table, plan, odds), target.health?.value ?? 0);
}
