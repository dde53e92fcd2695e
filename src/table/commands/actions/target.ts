import * as v from 'valibot';
import { ActionRef } from '../../model/action';
import type { CommonResult } from '../../model/entry';
import { byId } from '../../model/ids';
import { EntryId } from '../../model/primitives';
import { repliedEntryId } from '../../model/purpose';
import { refuse } from '../../model/refusal';
import type { ActionOf, Change, EntryOf, GameShapes, Reads } from '../change';
import { amend } from '../entries';
import { confirm, openAction } from './open-actions';

/** What a ruling is for: an action, open or not, or an entry. */
export const Target = v.union([v.object({ action: ActionRef }), v.object({ entryId: EntryId })]);
export type Target = v.InferOutput<typeof Target>;

export function readsTarget({ target }: { target: Target }, table: GameShapes['table']): Reads {
  return {
    entries: ['entryId' in target ? target.entryId : (byId(table.closed, target.action.id)?.entryId ?? undefined)],
  };
}

export function amendResult<G extends GameShapes>(change: Change<G>, entryId: number): EntryOf<G> & CommonResult {
  const entry = amend(change, entryId);
  return 'outcome' in entry ? (entry as EntryOf<G> & CommonResult) : refuse('notAnAction');
}

/** The action or entry to rule on. If the action had its result before the ruling arrived, this is its entry. */
export function subjectOf<G extends GameShapes>(
  change: Change<G>,
  target: Target,
): ActionOf<G> | (EntryOf<G> & CommonResult) {
  if ('entryId' in target) return amendResult(change, target.entryId);
  const action = openAction(change, target.action);
  const subject = action
    ? confirm(action)
    : amendResult(change, byId(change.table.closed, target.action.id)?.entryId ?? 0);
  const answering =
    'stage' in subject ? repliedEntryId(subject.purpose) !== undefined : subject.actionId !== target.action.id;
  return answering ? refuse('answerNotJudged') : subject;
}
