import * as v from 'valibot';
import { memberOf, sheetOf } from '../../commands/change';
import { readsNothing } from '../../commands/definition';
import { CALL, confirm, DECLARATION, openAction, readsTarget, Target } from '../../commands/open-actions';
import { characterOwner, gmOnly } from '../../commands/permissions';
import { overruledName } from '../../model/action';
import { nameOf } from '../../model/names';
import { Id, Name } from '../../model/primitives';
import { refuse } from '../../model/refusal';
import { Choice, Dice, Kind, plainChoice, setUp, setUpDice } from '../model/setup';
import { nextTest, Opponent, ruledChoice } from '../model/table';
import { diceCommand } from './definition';
import { amendRoll, oppose, opposingSetup, readsToFinish, startRoll } from './rolling';

const HOW = { real: v.boolean(), secret: v.boolean() };

export const roll = diceCommand({
  schema: v.object({ type: v.literal('roll'), characterId: Id, choice: Choice, ...HOW }),
  permits: (seat, intent) => (intent.secret ? gmOnly(seat) : characterOwner(seat, intent)),
  reads({ characterId }, table) {
    const { sheets, entries } = readsToFinish(nextTest(table.actions, characterId));
    return { sheets: [characterId, ...sheets], entries };
  },
  apply(change, { characterId, choice, real, secret }) {
    const sheet = sheetOf(change, characterId);
    // A secret roll must not use up an action that the player can see.
    const hidden = secret && !memberOf(change, characterId).npc;
    const action = hidden ? undefined : nextTest(change.table.actions, characterId);
    if (action?.entering) refuse('rule', `Finish or cancel the real dice of ${nameOf(sheet)} first.`);
    const setup = {
      ...setUp(sheet, ruledChoice(choice, action), change.table),
      overruled: overruledName(action, sheet.attributes),
    };
    startRoll(change, setup, action, { real, secret: secret && !action?.answers });
  },
});

export const rollDice = diceCommand({
  schema: v.object({ type: v.literal('rollDice'), dice: Dice, ...HOW }),
  permits: gmOnly,
  reads: readsNothing,
  apply: (change, { dice, ...how }) =>
    startRoll(change, setUpDice('GM', dice, 'standard', change.table), undefined, how),
});

export const declareTest = diceCommand({
  schema: v.object({ type: v.literal('declareTest'), ...DECLARATION, choice: Choice }),
  permits: characterOwner,
  reads: readsNothing,
  apply(change, { characterId, words, choice, attributeId }) {
    Object.assign(openAction(change, characterId), { words, choice, suggestedId: attributeId });
  },
});

function idByName(rows: readonly { id: string; name: string }[], name: string): string | null {
  return (name.trim() && rows.find((row) => row.name.trim().toLowerCase() === name.trim().toLowerCase())?.id) || null;
}

export const callTest = diceCommand({
  // Each sheet has its own rows, so a call names the skill and the attribute. Blank leaves it to the player.
  schema: v.object({ type: v.literal('callTest'), ...CALL, skill: Name, attribute: Name, kind: Kind }),
  permits: gmOnly,
  reads: ({ characterIds }) => ({ sheets: characterIds }),
  apply(change, { characterIds, words, difficulty, skill, attribute, kind }) {
    for (const characterId of characterIds) {
      const sheet = sheetOf(change, characterId);
      const skillId = idByName(sheet.skills, skill);
      const action = confirm(openAction(change, characterId));
      Object.assign(action, { words, difficulty, kind, opponent: null, suggestedId: null });
      action.ruledId = idByName(sheet.attributes, attribute);
      action.choice = skillId === null ? null : plainChoice(skillId, kind);
    }
  },
});

export const opposeTest = diceCommand({
  schema: v.object({ type: v.literal('opposeTest'), target: Target, opponent: v.nullable(Opponent) }),
  permits: gmOnly,
  reads: (intent) => ({ ...readsTarget(intent), sheets: [intent.opponent?.characterId] }),
  apply(change, { target, opponent }) {
    if ('entryId' in target) return oppose(change, amendRoll(change, target.entryId), opponent);
    if (opponent?.characterId === target.characterId) refuse('rule', 'A character cannot oppose their own test.');
    // Refused now, the fault is the GM's to see; refused at the roll, it would be the player's.
    if (opponent) opposingSetup(change, opponent, 'standard');
    Object.assign(confirm(openAction(change, target.characterId)), { opponent, difficulty: null });
  },
});
