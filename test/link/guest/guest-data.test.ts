import { expect, test, vi } from 'vitest';
import { readGuestData } from '../../../src/link/guest/guest-data';
import { contentOf, fixtureJson } from '../../fixtures/format-1';

const old = fixtureJson('guest-belongings.json');
const opened = readGuestData(old, expect.unreachable);

test('each part of a record of format 1 is migrated', () => {
  expect(opened).toMatchObject(contentOf(old));
});

test('a damaged part costs nothing else, and the record is set aside as it was', () => {
  const damaged = { ...old, view: { game: 'chess' }, entries: 'lost', outbox: [7, ...old.outbox] };
  const told = vi.fn();
  expect(readGuestData(damaged, told)).toEqual({ ...opened, view: null, entries: [], unreadable: [damaged] });
  expect(told).toHaveBeenCalledOnce();
});

test.each([['text'], [[]], [{ self: { token: 'short' } }]])('%j holds no seat', (stored) => {
  expect(readGuestData(stored, () => {})).toMatchObject({ self: null, unreadable: [expect.anything()] });
});
