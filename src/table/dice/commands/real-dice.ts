import * as v from 'valibot';
import { valueRange } from '../../../rules/dice/chances';
import { resumeTest, type Roll } from '../../../rules/dice/roll';
import type { Reads } from '../../commands/change';
import { readsNothing } from '../../commands/definition';
import { actionById } from '../../commands/open-actions';
import { actionOwner } from '../../commands/permissions';
import { byId } from '../../model/ids';
import { Id, listOf, whole } from '../../model/primitives';
import { refuse } from '../../model/refusal';
import { type DiceAction, Face, MOST_FACES } from '../model/action';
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
  const entering = action.entering ?? refuse('missing', 'That roll is no longer waiting for dice.');
  return { ...entering, finish: (roll) => finishRoll(change, entering.setup, roll, action) };
}

const reads = ({ actionId }: { actionId: string }, table: DiceTable): Reads =>
  readsToFinish(byId(table.actions, actionId));

export const enterFaces = diceCommand({
  schema: v.object({ type: v.literal('enterFaces'), actionId: Id, faces: listOf(Face, MOST_FACES) }),
  permits: actionOwner,
  reads,
  apply(change, intent) {
    const waiting = waitingFor(change, intent.actionId);
    if (!waiting) return;
    const { setup, faces, finish } = waiting;
    let progress = resumeTest(setup.test, faces);
    for (const face of intent.faces) {
      const die = 'need' in progress ? progress.need.dice[progress.thrown] : undefined;
      if (!die) refuse('invalid', `That is more faces than this roll needs: it ends after ${faces.length}.`);
      if (face > die.sides) refuse('invalid', `A d${die.sides} cannot show ${face}.`);
      if (faces.push(face) > MOST_FACES) refuse('invalid', `A roll can have at most ${MOST_FACES} faces.`);
      progress = resumeTest(setup.test, faces);
    }
    if ('roll' in progress) finish(progress.roll);
  },
});

export const dropFace = diceCommand({
  schema: v.object({ type: v.literal('dropFace'), actionId: Id }),
  permits: actionOwner,
  reads: readsNothing,
  apply: (change, { actionId }) => void waitingFor(change, actionId)?.faces.pop(),
});

export const enterValue = diceCommand({
  schema: v.object({ type: v.literal('enterValue'), actionId: Id, value: whole(0, MOST_FACES) }),
  permits: actionOwner,
  reads,
  apply(change, { actionId, value }) {
    const waiting = waitingFor(change, actionId);
    if (!waiting) return;
    const { setup, faces, finish } = waiting;
    const { lowest, highest } = valueRange(setup.test);
    if (value < lowest) refuse('invalid', `This pool’s value is at least ${lowest}.`);
    if (value > highest) refuse('invalid', `This pool’s value is at most ${highest}.`);
    faces.length = 0;
    finish({ dice: [], passes: [], value });
  },
});
