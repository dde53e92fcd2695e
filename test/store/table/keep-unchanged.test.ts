import fc from 'fast-check';
import { expect, test } from 'vitest';
import { keepUnchanged } from '../../../src/store/table/keep-unchanged';

test('the result equals the next value, and is the known one if nothing changed', () => {
  fc.assert(
    fc.property(fc.jsonValue(), fc.jsonValue(), (known, next) => {
      expect(keepUnchanged(known, next)).toEqual(next);
      expect(keepUnchanged(known, structuredClone(known))).toBe(known);
    }),
  );
});

test('an unchanged part of a changed value is kept', () => {
  const known = { same: [1], other: [2] };
  expect(keepUnchanged(known, { same: [1], other: [3] }).same).toBe(known.same);
});
