import * as v from 'valibot';
import { ActionRef, Difficulty } from '../model/action';
import { commonResult } from '../model/entry';
import { byId } from '../model/ids';
import { EntryId, Id, Narration } from '../model/primitives';
import { refuse } from '../model/refusal';
import { amend, newEntry } from './change';
import { command, readsEntry, readsNothing } from './definition';
import { abandonAction, actionById, closeAction, confirm, isBlank, openAction } from './open-actions';
import { actionOwner, gmOnly } from './permissions';
import { amendResult, readsTarget, subjectOf, Target } from './target';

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

export const narrate = command({
  schema: v.object({ type: v.literal('narrate'), entryId: EntryId, text: Narration }),
  permits: gmOnly,
  reads: readsEntry,
  apply(change, { entryId, text }) {
    amendResult(change, entryId).narration = text;
  },
});

export const grant = command({
  schema: v.object({ type: v.literal('grant'), action: ActionRef }),
  permits: gmOnly,
  reads: readsNothing,
  apply(change, { action: ref }) {
    const action = openAction(change, ref);
    if (!action) return;
    if (action.answers) refuse('rule', 'An answer needs a roll.');
    if (action.defends) refuse('rule', 'To let the attack miss, cancel the defence.');
    if (!action.secret) change.rules.beginResult?.(change, ref.characterId);
    const result = commonResult(newEntry(change, ref.characterId, action.secret), action);
    const origin = { ...action, words: '', difficulty: null, entering: null };
    change.written.entries.push({
      ...result,
      kind: 'granted',
      outcome: 'automatic',
      ...(!isBlank(origin) && { origin }),
    });
    closeAction(change.table, action, result.id);
  },
});

export const cancel = command({
  schema: v.object({ type: v.literal('cancel'), actionId: Id }),
  undoable: true,
  permits: actionOwner,
  reads: ({ actionId }, { actions }) => ({ entries: [byId(actions, actionId)?.answers?.entryId] }),
  apply(change, { actionId }) {
    const action = actionById(change, actionId) ?? refuse('rule', 'That action has had its result.');
    if (action.stage === 'set' && change.seat.role !== 'gm')
      refuse('forbidden', 'Only the GM can cancel an action once it is set.');
    abandonAction(change, action);
  },
});

/** Stops the typing in of real dice or cards, and keeps what was said or set. */
export const stopEntering = command({
  schema: v.object({ type: v.literal('stopEntering'), actionId: Id }),
  permits: actionOwner,
  reads: (intent, ...rest) => cancel.reads({ ...intent, type: 'cancel' }, ...rest),
  apply(change, { actionId }) {
    const action = byId(change.table.actions, actionId);
    if (action?.characterId === null) abandonAction(change, action);
    else if (action) action.entering = null;
  },
});

/** Makes the NPCs in an entry known to players, there and from now on. */
export const showOpponents = command({
  schema: v.object({ type: v.literal('showOpponents'), entryId: EntryId }),
  permits: gmOnly,
  reads: readsEntry,
  apply(change, { entryId }) {
    const entry = amend(change, entryId);
    for (const member of change.table.roster) member.known ||= entry.unnamed.includes(member.id);
    entry.unnamed = [];
  },
});

export const setAttribute = command({
  schema: v.object({ type: v.literal('setAttribute'), action: ActionRef, attributeId: v.nullable(Id) }),
  permits: gmOnly,
  reads: readsNothing,
  apply(change, { action: ref, attributeId }) {
    const action =
      openAction(change, ref) ?? refuse('rule', 'That action has had its result, so its attribute stands.');
    confirm(action).ruledId = attributeId;
  },
});
