import * as v from 'valibot';
import { resumeTest, type Roll } from '../../../rules/dice/roll';
import { actionById } from '../../commands/actions/open-actions';
import type { Reads } from '../../commands/change';
import { actionOwner } from '../../commands/permissions';
import { byId } from '../../model/ids';
import { Id, listOf, whole } from '../../model/primitives';
import { refuse } from '../../model/refusal';
import { type DiceAction, Face, MOST_FACES } from '../model/action';
import { addFaces, requireValue } from '../model/real-roll';
import type { DiceTable } from '../model/table';
import { type DiceChange, diceCommand } from './definition';
import { finishRoll, readsToFinish } from './rolling';

/** Null if the roll has had its result. */
function waitingFor(
  change: DiceChange,
  actionId: string,
): (NonNullable<DiceAction['entering']> & { finish: (roll: Roll) => void }) | null {
  const action = actionById(change, actionId);
  if (!action) return null;
  const entering = action.entering ?? refuse('notWaitingForDice');
  return { ...entering, finish: (roll) => finishRoll(change, entering.setup, roll, action) };
}

const reads = ({ actionId }: { actionId: string }, table: DiceTable): Reads =>
  readsToFinish(byId(table.actions, actionId), table);

const enterFaces = diceCommand({
  schema: v.object({ type: v.literal('enterFaces'), actionId: Id, faces: listOf(Face, MOST_FACES) }),
  permits: actionOwner,
  reads,
  apply(change, intent) {
    const waiting = waitingFor(change, intent.actionId);
    if (!waiting) return;
    const { setup, faces, finish } = waiting;
    faces.splice(0, faces.length, ...addFaces(setup.test, faces, intent.faces));
    const progress = resumeTest(setup.test, faces);
    if ('roll' in progress) finish(progress.roll);
  },
});

const dropFace = diceCommand({
  schema: v.object({ type: v.literal('dropFace'), actionId: Id }),
  permits: actionOwner,
  apply: (change, { actionId }) => void waitingFor(change, actionId)?.faces.pop(),
});

const enterValue = diceCommand({
  schema: v.object({ type: v.literal('enterValue'), actionId: Id, value: whole(0, MOST_FACES) }),
  permits: actionOwner,
  reads,
  apply(change, { actionId, value }) {
    const waiting = waitingFor(change, actionId);
    if (!waiting) return;
    const { setup, faces, finish } = waiting;
    requireValue(setup.test, value);
    faces.length = 0;
    finish({ dice: [], passes: [], value });
  },
});

export const REAL_DICE_COMMANDS = [enterFaces, dropFace, enterValue] as const;
