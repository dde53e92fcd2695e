import * as v from 'valibot';
import { expect, test } from 'vitest';
import { attempt, RefusalSchema, refusalText, refuse } from '../../src/table/model/refusal';

const received = (refusal) => v.parse(RefusalSchema, JSON.parse(JSON.stringify(refusal)));

test('a refusal travels as a kind with its facts, and is worded where it arrives', () => {
  const { refusal } = attempt(() => refuse('fighterDown', { name: 'Goblin 2' }));
  expect(refusal).toEqual({ kind: 'fighterDown', name: 'Goblin 2' });
  expect(refusalText(received(refusal))).toBe('Goblin 2 is down.');
});

test.each([
  { kind: 'somethingNew' },
  { kind: 'constructor' },
  { kind: 'fighterDown' },
  { kind: 'local', message: {} },
  { kind: 'storage', fault: 'flooded' },
  'no',
])('a peer’s refusal %j still gets a sentence', (refusal) => {
  expect(refusalText(received(refusal))).toMatch(/^The table refused that/);
});
