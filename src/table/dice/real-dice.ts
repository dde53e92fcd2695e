import { valueRange } from '../../rules/dice/chances';
import { resumeTest } from '../../rules/dice/roll';
import { byId } from '../fields';
import { refuse } from '../refusal';
import type { DiceCommand } from './command';
import { MOST_FACES } from './entry';
import type { DiceTurn } from './game';
import { finishRoll } from './rolling';

export function applyRealDice(turn: DiceTurn, command: Extract<DiceCommand, { actionId: string }>): void {
  const action = byId(turn.table.actions, command.actionId);
  const { setup, faces, secret } = action?.entering ?? refuse('missing', 'That roll is no longer waiting for dice.');
  const how = { real: true, secret };

  if (command.type === 'dropFace') {
    faces.pop();
  } else if (command.type === 'enterValue') {
    const { lowest, highest } = valueRange(setup.test);
    if (command.value < lowest) refuse('invalid', `This pool’s value is at least ${lowest}.`);
    if (command.value > highest) refuse('invalid', `This pool’s value is at most ${highest}.`);
    finishRoll(turn, setup, { dice: [], passes: [], value: command.value }, action, how);
  } else {
    let progress = resumeTest(setup.test, faces);
    for (const face of command.faces) {
      const die = 'need' in progress ? progress.need.dice[progress.thrown] : undefined;
      if (!die) refuse('invalid', `That is more faces than this roll needs: it ends after ${faces.length}.`);
      if (face > die.sides) refuse('invalid', `A d${die.sides} cannot show ${face}.`);
      if (faces.push(face) > MOST_FACES) refuse('invalid', `A roll can have at most ${MOST_FACES} faces.`);
      progress = resumeTest(setup.test, faces);
    }
    if ('roll' in progress) finishRoll(turn, setup, progress.roll, action, how);
  }
}
