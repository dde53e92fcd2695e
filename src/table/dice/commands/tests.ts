import * as v from 'valibot';
import { sheetsIn, takeAim } from '../../commands/aiming';
import { sheetOf } from '../../commands/change';
import { readsNothing } from '../../commands/definition';
import { CALL, confirm, DECLARATION, isMet, newAction, openAction } from '../../commands/open-actions';
import { gmOnly, refOwner } from '../../commands/permissions';
import { ActionRef, overruledName } from '../../model/action';
import { Aim } from '../../model/attack';
import { byId } from '../../model/ids';
import { idByName } from '../../model/names';
import { Id, Name } from '../../model/primitives';
import { refuse } from '../../model/refusal';
import { newDiceAction, requireDifficulty, ruledChoice } from '../model/action';
import { setUpAction } from '../model/arms';
import { Choice, Dice, Kind, NO_SKILL, plainChoice, setUpDice } from '../model/setup';
import { diceCommand } from './definition';
import { readsToFinish, startRoll } from './rolling';

export const roll = diceCommand({
  schema: v.object({
    type: v.literal('roll'),
    action: ActionRef,
    choice: Choice,
    real: v.boolean(),
    aim: v.optional(Aim),
  }),
  permits: refOwner,
  reads({ action, aim }, table) {
    const { sheets, entries } = readsToFinish(byId(table.actions, action.id), table);
    return { sheets: [action.characterId, ...sheets, ...sheetsIn(aim, table)], entries };
  },
  apply(change, { action: ref, choice, real, aim }) {
    const action = openAction(change, ref);
    if (!action || action.entering) return;
    const sheet = sheetOf(change, ref.characterId);
    const ruled = ruledChoice(choice, action, sheet);
    action.aim = aim && !action.answers ? takeAim(change, aim, sheet.id, ruled.skillId) : null;
    if (action.aim) action.opponent = null;
    const setup = setUpAction(sheet, ruled, change.table, action);
    if (action.defends && !setup.defense) refuse('rule', `${setup.skill} is not a Defense skill.`);
    if (ruled.skillId === NO_SKILL.id && !action.answers?.contest) refuse('rule', 'Choose a skill to roll.');
    action.secret = ref.secret && !action.answers && !action.aim;
    startRoll(change, { ...setup, overruled: overruledName(action, sheet.attributes) }, action, real);
  },
});

export const rollDice = diceCommand({
  schema: v.object({ type: v.literal('rollDice'), actionId: Id, dice: Dice, real: v.boolean(), secret: v.boolean() }),
  permits: gmOnly,
  reads: readsNothing,
  apply(change, { actionId, dice, real, secret }) {
    if (isMet(change.table, actionId)) return;
    const action = { ...newDiceAction(actionId, null), secret };
    change.table.actions.push(action);
    startRoll(change, setUpDice('GM', dice, 'standard', change.table), action, real);
  },
});

export const declareTest = diceCommand({
  schema: v.object({ type: v.literal('declareTest'), ...DECLARATION, choice: Choice }),
  permits: refOwner,
  reads: readsNothing,
  apply(change, { action: ref, words, choice, attributeId }) {
    const action = newAction(change, ref);
    if (action) Object.assign(action, { words, choice, suggestedId: attributeId });
  },
});

export const callTest = diceCommand({
  // Each sheet has its own rows, so a call names the skill and the attribute. Blank leaves it to the player.
  schema: v.object({ type: v.literal('callTest'), ...CALL, skill: Name, attribute: Name, kind: Kind }),
  permits: gmOnly,
  reads: ({ actions }) => ({ sheets: actions.map(({ characterId }) => characterId) }),
  apply(change, { actions, words, difficulty, skill, attribute, kind }) {
    requireDifficulty(difficulty);
    for (const ref of actions) {
      const sheet = sheetOf(change, ref.characterId);
      const [skillId, ruledId] = [idByName(sheet.skills, skill), idByName(sheet.attributes, attribute)];
      const lacking = [skillId ? '' : skill, ruledId ? '' : attribute].filter(Boolean);
      const choice = skillId === null ? null : plainChoice(skillId, kind);
      const action = newAction(change, ref);
      if (action) Object.assign(confirm(action), { words, difficulty, kind, ruledId, choice, lacking });
    }
  },
});
