import { expect, test } from 'vitest';
import { sheetOf } from '../../../src/table/commands/characters/members';
import { amend } from '../../../src/table/commands/entries';
import { attempt } from '../../../src/table/model/refusal';
import { roll, sit } from '../sit';

function changeDeclaring(declared) {
  const { table, sheets, entries } = sit('dice').send(roll('wren', 'notice')).records;
  return { table, declared, read: { sheets, entries }, written: { sheets: [], entries: [] } };
}

test('a command reads the records that it declared', () => {
  const change = changeDeclaring({ sheets: ['wren'], entries: [1] });
  expect([sheetOf(change, 'wren').id, amend(change, 1).id]).toEqual(['wren', 1]);
});

test.each([{}, { sheets: ['bram'], entries: [2] }])(
  'with %o declared, another read is a bug and no refusal',
  (declared) => {
    const change = changeDeclaring(declared);
    expect(() => attempt(() => sheetOf(change, 'wren'))).toThrow(/did not declare/);
    expect(() => attempt(() => amend(change, 1))).toThrow(/did not declare/);
  },
);
