import * as v from 'valibot';
import type { TestKind } from '../../../rules/dice/die';
import { CALL, openCalled } from '../../commands/actions/calls';
import { actionById, CharacterIds } from '../../commands/actions/open-actions';
import { sheetOf } from '../../commands/characters/members';
import { gmOnly } from '../../commands/permissions';
import { idByName, nameOf } from '../../model/names';
import { Id, Name } from '../../model/primitives';
import { refuse } from '../../model/refusal';
import { type Opponent, requireDifficulty } from '../model/action';
import { Kind, NO_SKILL, plainChoice } from '../model/setup';
import type { DiceSheet } from '../model/sheet';
import { planTest } from '../plans/test';
import { type DiceChange, diceCommand, diceSituation } from './definition';
import { rollAsPlanned } from './tests';

/** Each roll is a step of its own, so that one can be taken back while the others stand. */
function rollAfterCall(change: DiceChange, characterId: string, actionId: string): void {
  change.followUps.push({
    intent: { type: 'roll', characterId },
    apply(step) {
      const action = actionById(step, actionId);
      if (action) rollAsPlanned(step, sheetOf(step, characterId), action, {}, false);
    },
  });
}

export const callTest = diceCommand({
  schema: v.object({
    type: v.literal('callTest'),
    ...CALL,
    // Each sheet has its own rows, so a call names the skill and the attribute. Blank leaves it to the player.
    skill: Name,
    attribute: Name,
    kind: Kind,
    /** An NPC who answers each roll with the same skill, in place of a difficulty. */
    opponentId: v.optional(Id),
    /** The characters who roll at once, if the call leaves them nothing to choose. */
    atOnceIds: v.optional(CharacterIds),
  }),
  permits: gmOnly,
  reads: ({ actions, opponentId }) => ({ sheets: [opponentId, ...actions.map(({ characterId }) => characterId)] }),
  apply(change, { skill, attribute, kind, opponentId, atOnceIds = [], ...call }) {
    requireDifficulty(call.difficulty);
    const opponent = opponentId === undefined ? null : opponentWith(sheetOf(change, opponentId), skill, kind);
    for (const action of openCalled(change, opponent ? { ...call, difficulty: null } : call)) {
      const sheet = sheetOf(change, action.characterId);
      const [skillId, ruledId] = [idByName(sheet.skills, skill), idByName(sheet.attributes, attribute)];
      const lacking = [skillId ? '' : skill, ruledId ? '' : attribute].filter(Boolean);
      const choice = skill ? plainChoice(skillId ?? NO_SKILL.id, kind) : null;
      Object.assign(action, { kind, ruledId, choice, lacking, opponent });
      const ready = choice && (ruledId ?? !attribute) && planTest(diceSituation(change), sheet, action, {}).setup;
      if (ready && atOnceIds.includes(sheet.id)) rollAfterCall(change, sheet.id, action.id);
    }
  },
});

function opponentWith(sheet: DiceSheet, skill: string, kind: TestKind): Opponent {
  const skillId = idByName(sheet.skills, skill) ?? refuse('opponentLacksSkill', { name: nameOf(sheet), skill });
  return { characterId: sheet.id, choice: plainChoice(skillId, kind), dice: [], real: false };
}
