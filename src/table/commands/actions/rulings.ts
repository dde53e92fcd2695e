import * as v from 'valibot';
import { ActionRef, Difficulty } from '../../model/action';
import { commonResult } from '../../model/entry';
import { byId } from '../../model/ids';
import { EntryId, Id, Narration } from '../../model/primitives';
import { isReply } from '../../model/purpose';
import { refuse } from '../../model/refusal';
import { GM } from '../../model/seat';
import { actorOf } from '../../plans/aiming';
import { fightView } from '../../views/fight';
import { command, readsEntry, readsReplied } from '../definition';
import { amend, newEntry } from '../entries';
import { actionOwner, gmOnly } from '../permissions';
import { abandonAction, actionById, confirm, finishAction, noteDeed, openAction } from './open-actions';
import { amendResult, readsTarget, subjectOf, Target } from './target';

const setDifficulty = command({
  schema: v.object({ type: v.literal('setDifficulty'), target: Target, difficulty: v.nullable(Difficulty) }),
  permits: gmOnly,
  reads: readsTarget,
  apply: (change, { target, difficulty }) =>
    change.rules.actions.setDifficulty(change, subjectOf(change, target), difficulty),
});

const reveal = command({
  schema: v.object({ type: v.literal('reveal'), target: Target, revealed: v.boolean() }),
  permits: gmOnly,
  reads: readsTarget,
  apply(change, { target, revealed }) {
    subjectOf(change, target).revealed = revealed;
  },
});

const narrate = command({
  schema: v.object({ type: v.literal('narrate'), entryId: EntryId, text: Narration }),
  permits: gmOnly,
  reads: readsEntry,
  apply(change, { entryId, text }) {
    amendResult(change, entryId).narration = text;
  },
});

const grant = command({
  schema: v.object({ type: v.literal('grant'), action: ActionRef }),
  permits: gmOnly,
  apply(change, { action: ref }) {
    const action = openAction(change, ref);
    if (!action) return;
    if (action.purpose.kind === 'defence') refuse('defenceNotGranted');
    if (isReply(action.purpose)) refuse('answerNeedsRoll');
    const actor = actorOf(fightView(change.table, GM), ref.characterId, action);
    action.secret ||= actor?.hidden ?? false;
    noteDeed(change, action);
    const result = commonResult(newEntry(change, ref.characterId, action.secret), action, change.seat);
    change.written.entries.push({ ...result, name: actor?.name ?? result.name, kind: 'granted', outcome: 'automatic' });
    finishAction(change, action, result.id);
  },
});

/** Lets a player's attack outside their turn go ahead. */
const letThrough = command({
  schema: v.object({ type: v.literal('letThrough'), actionId: Id }),
  permits: gmOnly,
  apply(change, { actionId }) {
    const action = actionById(change, actionId);
    if (action) action.stage = 'set';
  },
});

const cancel = command({
  schema: v.object({ type: v.literal('cancel'), actionId: Id }),
  permits: actionOwner,
  reads: readsReplied,
  apply(change, { actionId }) {
    const action = actionById(change, actionId) ?? refuse('actionResolved');
    if (action.stage === 'set' && change.seat.role !== 'gm') refuse('actionSet');
    abandonAction(change, action, 'cancelled');
  },
});

/** Stops the typing in of real dice or cards, and keeps what was said or set. */
const stopEntering = command({
  schema: v.object({ type: v.literal('stopEntering'), actionId: Id }),
  permits: actionOwner,
  reads: readsReplied,
  apply(change, { actionId }) {
    const action = byId(change.table.actions, actionId);
    if (action?.characterId === null) abandonAction(change, action, 'cancelled');
    else if (action) action.entering = null;
  },
});

/** Makes the NPCs in an entry known to players, there and from now on. */
const showOpponents = command({
  schema: v.object({ type: v.literal('showOpponents'), entryId: EntryId }),
  permits: gmOnly,
  reads: readsEntry,
  apply(change, { entryId }) {
    const entry = amend(change, entryId);
    for (const member of change.table.roster) member.known ||= entry.unnamed.includes(member.id);
    entry.unnamed = [];
  },
});

const setAttribute = command({
  schema: v.object({ type: v.literal('setAttribute'), action: ActionRef, attributeId: v.nullable(Id) }),
  permits: gmOnly,
  apply(change, { action: ref, attributeId }) {
    const action = openAction(change, ref) ?? refuse('attributeStands');
    confirm(action).ruledId = attributeId;
  },
});

export const RULING_COMMANDS = [
  setDifficulty,
  reveal,
  narrate,
  grant,
  letThrough,
  cancel,
  stopEntering,
  showOpponents,
  setAttribute,
] as const;
