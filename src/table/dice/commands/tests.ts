import * as v from 'valibot';
import { sheetOf } from '../../commands/change';
import { readsNothing } from '../../commands/definition';
import { CALL, confirm, DECLARATION, isMet, newAction } from '../../commands/open-actions';
import { gmOnly, refOwner } from '../../commands/permissions';
import { idByName } from '../../model/names';
import { Id, Name } from '../../model/primitives';
import { newDiceAction, requireDifficulty } from '../model/action';
import { Choice, Dice, Kind, plainChoice, setUpDice } from '../model/setup';
import { diceCommand } from './definition';
import { startRoll } from './rolling';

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
