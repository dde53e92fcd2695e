import * as v from 'valibot';
import { type CommonAction, Difficulty } from '../model/action';
import { type CommonResult, commonResult, isResult } from '../model/entry';
import { byId } from '../model/ids';
import { EntryId, Id, Narration } from '../model/primitives';
import { refuse } from '../model/refusal';
import { amend, type Change, type EntryOf, type GameShapes, newEntry } from './change';
import { command, readsEntry, readsNothing } from './definition';
import { closeAction, confirm, openAction, readsTarget, Target } from './open-actions';
import { actionOwner, gmOnly } from './permissions';

function amendResult(change: Change, entryId: number): EntryOf<GameShapes> & CommonResult {
  const entry = amend(change, entryId);
  return isResult(entry) ? entry : refuse('invalid', 'That entry is not an action.');
}

function subjectOf(change: Change, target: Target): CommonAction | ReturnType<typeof amendResult> {
  return 'entryId' in target ? amendResult(change, target.entryId) : confirm(openAction(change, target.characterId));
}

export const setDifficulty = command({
  schema: v.object({ type: v.literal('setDifficulty'), target: Target, difficulty: v.nullable(Difficulty) }),
  permits: gmOnly,
  reads: readsTarget,
  apply: (change, { target, difficulty }) => change.rules.setDifficulty(change, subjectOf(change, target), difficulty),
});

export const reveal = command({
  schema: v.object({ type: v.literal('reveal'), target: Target, revealed: v.boolean() }),
  permits: gmOnly,
  reads: readsTarget,
  apply(change, { target, revealed }) {
    subjectOf(change, target).revealed = revealed;
  },
});

export const setAttribute = command({
  schema: v.object({ type: v.literal('setAttribute'), characterId: Id, attributeId: Id }),
  permits: gmOnly,
  reads: readsNothing,
  apply(change, { characterId, attributeId }) {
    confirm(openAction(change, characterId)).ruledId = attributeId;
  },
});

export const grant = command({
  schema: v.object({ type: v.literal('grant'), characterId: Id }),
  permits: gmOnly,
  reads: readsNothing,
  apply(change, { characterId }) {
    const { table, rules } = change;
    const action = rules.ownAction(table.actions, characterId);
    const base = commonResult(newEntry(change, characterId), action);
    change.written.entries.push({ ...base, kind: 'granted', difficulty: null, outcome: 'automatic' });
    table.latest = { entryId: base.id };
    closeAction(table, action);
  },
});

export const cancel = command({
  schema: v.object({ type: v.literal('cancel'), actionId: Id }),
  permits: actionOwner,
  reads: readsNothing,
  apply({ table, seat }, { actionId }) {
    const action = byId(table.actions, actionId) ?? refuse('missing', 'That action is no longer open.');
    // With real dice or cards under way, a cancel stops only that, and keeps what was said or set.
    const stopped = action.entering !== null;
    action.entering = null;
    const agreed = action.stage === 'set' && action.characterId !== null;
    if (stopped && (agreed || action.words !== '')) return;
    if (agreed && seat.role !== 'gm') refuse('forbidden', 'Only the GM can cancel an action once it is set.');
    closeAction(table, action);
  },
});

export const narrate = command({
  schema: v.object({ type: v.literal('narrate'), entryId: EntryId, text: Narration }),
  permits: gmOnly,
  reads: readsEntry,
  apply(change, { entryId, text }) {
    amendResult(change, entryId).narration = text;
  },
});

export const takeBack = command({
  schema: v.object({ type: v.literal('takeBack'), entryId: EntryId }),
  permits: gmOnly,
  reads: readsEntry,
  apply(change, { entryId }) {
    if (change.table.latest?.entryId !== entryId)
      refuse('rule', 'Only the latest action can be taken back, and only until another card has moved.');
    amend(change, entryId).struck = true;
    change.rules.takeBack(change);
    change.table.latest = null;
  },
});
