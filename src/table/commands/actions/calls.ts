import * as v from 'valibot';
import { Difficulty } from '../../model/action';
import { Clock } from '../../model/clock';
import { LIMITS } from '../../model/limits';
import { Id, listOf, Narration } from '../../model/primitives';
import type { ActionOf, Change, GameShapes } from '../change';
import { startClock } from '../clocks';
import { confirm, newAction } from './open-actions';

/** What a call has in both games. It opens a new action for each character, under the id given. */
export const CALL = {
  actions: listOf(v.object({ id: Id, characterId: Id }), LIMITS.characters),
  words: Narration,
  difficulty: v.nullable(Difficulty),
  /** The clocks that each success and each failure fill. One that is not running yet is started. */
  success: v.optional(Clock),
  failure: v.optional(Clock),
};

/** Opens a call's actions, and gives those that are new. */
export function openCalled<G extends GameShapes>(
  change: Change<G>,
  { actions, words, difficulty, success, failure }: v.InferOutput<v.ObjectSchema<typeof CALL, undefined>>,
): (ActionOf<G> & { characterId: string })[] {
  for (const clock of [success, failure]) if (clock) startClock(change, clock);
  const call = {
    id: change.commandId,
    size: actions.length,
    successId: success?.id ?? null,
    failureId: failure?.id ?? null,
  };
  return actions.flatMap((ref) => {
    const action = newAction(change, ref);
    return action ? [Object.assign(confirm(action), { ...ref, words, difficulty, call })] : [];
  });
}
