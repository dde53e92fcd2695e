import * as v from 'valibot';
import { DECLARATION, isKnownAction, newAction, openAction } from '../../commands/actions/open-actions';
import { allReads } from '../../commands/change';
import { sheetOf } from '../../commands/characters/members';
import { attackSheetIds, takeAim } from '../../commands/fights/attacks';
import { fighterOf } from '../../commands/fights/fighters';
import { gmOnly, refOwner } from '../../commands/permissions';
import { ActionRef } from '../../model/action';
import { Aim } from '../../model/attack';
import { byId, newId } from '../../model/ids';
import { nameOf } from '../../model/names';
import { Id } from '../../model/primitives';
import { refuse, Refused } from '../../model/refusal';
import { type DiceAction, fixedSkillId, newDiceAction } from '../model/action';
import { readyAttack } from '../model/arms';
import { Choice, Dice, plainChoice, skillOf } from '../model/setup';
import type { DiceSheet } from '../model/sheet';
import { setUpDice } from '../plans/pool';
import { planTest, type TestDraft } from '../plans/test';
import { type DiceChange, diceCommand, diceSituation } from './definition';
import { readsToFinish, startRoll } from './rolling';

export function rollAsPlanned(
  change: DiceChange,
  sheet: DiceSheet,
  action: DiceAction,
  draft: TestDraft,
  real: boolean,
): void {
  const { setup, fault, secret, difficulty, opponent, aimed, choice } = planTest(
    diceSituation(change),
    sheet,
    action,
    draft,
  );
  if (fault) throw new Refused(fault);
  if (!setup) refuse('skillGone', { name: nameOf(sheet) });
  Object.assign(action, { secret: secret !== false, difficulty, opponent });
  if (aimed)
    fighterOf(change, aimed.fighter.id).readied = { skillId: choice?.skillId ?? null, weaponId: aimed.weaponId };
  startRoll(change, setup, action, real);
}

/** Rolls for each ally. A copy of the attacker makes the same attack, and any other ally makes its own ready attack. */
function rollAlong(change: DiceChange, lead: DiceAction, choice: Choice, real: boolean): void {
  const { purpose, turn } = lead;
  if (purpose.kind !== 'attack') return;
  for (const { id: fighterId, characterId } of purpose.allyIds.map((id) => fighterOf(change, id))) {
    const sheet = sheetOf(change, characterId);
    const own = characterId === lead.characterId ? undefined : readyAttack(sheet, fighterOf(change, fighterId));
    const weaponId = own ? (own.weapon?.id ?? null) : purpose.weaponId;
    const action: DiceAction = {
      ...newDiceAction(newId(change.random), characterId),
      fighterId,
      turn,
      stage: 'set',
      purpose: { ...purpose, weaponId, allyIds: [] },
    };
    change.table.actions.push(action);
    rollAsPlanned(change, sheet, action, own ? plainChoice(own.skill.id) : choice, real);
  }
  // Real dice are entered and taken back one attack at a time, so the lead's no longer brings the others with it.
  if (real) purpose.allyIds = [];
}

const roll = diceCommand({
  schema: v.object({
    type: v.literal('roll'),
    action: ActionRef,
    choice: Choice,
    real: v.boolean(),
    aim: v.optional(Aim),
  }),
  permits: refOwner,
  reads: ({ action, aim }, table) =>
    allReads(readsToFinish(byId(table.actions, action.id), table), {
      sheets: [action.characterId, ...attackSheetIds(aim, table)],
    }),
  apply(change, { action: ref, choice, real, aim }) {
    const action = openAction(change, ref);
    if (!action || action.entering) return;
    const sheet = sheetOf(change, ref.characterId);
    const goesAhead = takeAim(change, action, aim);
    const ruled = { ...choice, skillId: fixedSkillId(action, sheet) ?? choice.skillId };
    if (!skillOf(sheet, ruled.skillId)) refuse('skillGone', { name: nameOf(sheet) });
    if (!goesAhead) action.choice = ruled;
    else {
      rollAsPlanned(change, sheet, action, { ...choice, secret: ref.secret }, real);
      rollAlong(change, action, ruled, real);
    }
  },
});

const rollDice = diceCommand({
  schema: v.object({ type: v.literal('rollDice'), actionId: Id, dice: Dice, real: v.boolean(), secret: v.boolean() }),
  permits: gmOnly,
  apply(change, { actionId, dice, real, secret }) {
    if (isKnownAction(change.table, actionId)) return;
    const action: DiceAction = { ...newDiceAction(actionId, null), purpose: { kind: 'test' }, secret };
    change.table.actions.push(action);
    startRoll(change, setUpDice('GM', dice, 'standard', change.table), action, real);
  },
});

const declareTest = diceCommand({
  schema: v.object({ type: v.literal('declareTest'), ...DECLARATION, choice: Choice }),
  permits: refOwner,
  apply(change, { action: ref, words, choice, attributeId }) {
    const action = newAction(change, ref);
    if (action) Object.assign(action, { words, choice, suggestedId: attributeId });
  },
});

export const TEST_COMMANDS = [roll, rollDice, declareTest] as const;
