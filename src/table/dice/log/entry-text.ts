import { counted, type Gist, isolated, opponentName } from '../../log/phrases';
import type { RollEntry, Side } from '../model/entry';
import { testName } from './notation';

export function valueText({ test, value }: Side): string {
  return test.kind === 'excellency' ? `highest face ${value}` : counted(value, 'success', 'successes');
}

export function rollGist({ side, opponent, answer }: RollEntry): Gist {
  const what =
    opponent === null
      ? isolated(testName(side))
      : `${isolated(testName(side))}${side.test.kind === 'excellency' ? ' (Excellency)' : ''} against ${opponentName(opponent)}`;
  return { what, value: answer ? `${side.value} to ${answer.value}` : valueText(side) };
}
