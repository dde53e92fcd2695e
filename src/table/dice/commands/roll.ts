import * as v from 'valibot';
import { sheetsIn, takeAim } from '../../commands/aiming';
import { sheetOf } from '../../commands/change';
import { openAction } from '../../commands/open-actions';
import { refOwner } from '../../commands/permissions';
import { ActionRef, overruledName } from '../../model/action';
import { Aim } from '../../model/attack';
import { byId } from '../../model/ids';
import { refuse } from '../../model/refusal';
import { ruledChoice } from '../model/action';
import { setUpAction } from '../model/arms';
import { Choice, NO_SKILL } from '../model/setup';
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
