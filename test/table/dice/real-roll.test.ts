import { expect, test } from 'vitest';
import { parseDice } from '../../../src/table/dice/log/notation';
import { readFaces, requireValue } from '../../../src/table/dice/model/real-roll';

const pool = (rank, die) => ({ kind: 'standard', die, rank, inherent: 0, soft: 0, staticDice: [], chainRaises: true });

test.each([
  ['538', 3, 8, [5, 3, 8]],
  ['５３８', 3, 8, [5, 3, 8]],
  ['5, 3、8', 3, 8, [5, 3, 8]],
  ['5382', 3, 8, [5, 3, 8, 2]],
  ['12', 2, 8, [1, 2]],
  ['12', 2, 12, [12]],
  ['1103', 3, 10, [1, 10, 3]],
  ['110', 2, 12, [1, 10]],
  ['11 2', 2, 12, [11, 2]],
])('"%s" for %id%i is read as faces', (typed, rank, die, faces) => {
  expect(readFaces(pool(rank, die), [], typed)).toEqual(faces);
});

test.each([
  ['539', 3, 8, 'A d8 cannot show 9.'],
  ['5 12 3', 3, 8, 'A d8 cannot show 12.'],
  ['0', 3, 8, 'A d8 cannot show 0.'],
  ['5 99', 3, 8, 'A d8 cannot show 99.'],
  ['5321', 3, 8, 'it ends after 3.'],
  ['112', 2, 12, 'put spaces between'],
  ['-3', 3, 8, 'as whole numbers'],
  ['', 3, 8, 'as whole numbers'],
  ['8'.repeat(1001), 1, 8, 'at most 1000 faces'],
])('faces that cannot be are refused in words (%#)', (typed, rank, die, message) => {
  expect(() => readFaces(pool(rank, die), [], typed)).toThrow(message);
});

test('a run goes on from the faces already in', () => {
  expect(readFaces(pool(3, 8), [5], '34')).toEqual([3, 4]);
  expect(() => readFaces(pool(3, 8), [5], '345')).toThrow('it ends after 3.');
});

test('a value is refused in words at both ends', () => {
  expect(() => requireValue(pool(4, 8), -1)).toThrow('at least 0.');
  expect(() => requireValue(pool(4, 8), 5000)).toThrow('at most 1000.');
});

test.each([
  ['3W6', [6, 6, 6]],
  ['2d6 1d8', [6, 6, 8]],
  ['３ｄ６', [6, 6, 6]],
  ['2 d 6 d8', [6, 6, 8]],
  ['ｄ４＋１ｗ１２', [4, 12]],
])('"%s" is dice', (typed, dice) => expect(parseDice(typed)).toEqual(dice));

test.each(['', '3', '2d6 + 3', '2d6 3', '2d6 - 1d8', 'x 2d6', '1.5d6'])('"%s" is not', (typed) => {
  expect(() => parseDice(typed)).toThrow('Type dice as 3d6');
});
