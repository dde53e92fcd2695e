import * as v from 'valibot';
import { logEvent } from '../../commands/entries';
import { gmOnly } from '../../commands/permissions';
import { Question } from '../../model/question';
import { diceCommand } from './definition';

export const askDice = diceCommand({
  schema: v.object({ type: v.literal('askDice'), question: Question }),
  undo: 'nobody',
  permits: gmOnly,
  apply: (change, { question }) => logEvent(change, null, { type: 'question', question, face: change.random(6) + 1 }),
});
