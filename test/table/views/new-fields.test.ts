import { expect, test } from 'vitest';
import { entriesFor } from '../../../src/table/entry';
import { sheetFor } from '../../../src/table/sheet';
import { viewFor } from '../../../src/table/view';
import { player } from '../sit';
import { wander } from '../wander';

function withStrays(value) {
  if (Array.isArray(value)) return value.map(withStrays);
  if (typeof value !== 'object' || value === null) return value;
  return { ...Object.fromEntries(Object.entries(value).map(([key, part]) => [key, withStrays(part)])), stray: true };
}

function straysIn(value, path) {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, part]) =>
    key === 'stray' ? path : straysIn(part, Array.isArray(value) ? path : `${path}.${key}`),
  );
}

test.each(['dice', 'cards'])('in the %s game, a field that no view names reaches no player and no screen', (game) => {
  const leaks = new Set();
  for (let seed = 1; seed <= 8; seed++)
    wander(game, seed, 150, ({ records }) => {
      const { table, sheets, entries } = withStrays({ ...records, entries: records.entries.slice(-4) });
      expect(straysIn(table, 'table')).toContain('table.roster');
      for (const seat of [{ role: 'screen' }, player(null), ...table.roster.slice(0, 3).map(({ id }) => player(id))]) {
        const given = {
          view: viewFor(table, seat),
          sheets: sheets.map((sheet) => sheetFor(sheet, seat)),
          log: entriesFor(entries, seat),
        };
        for (const path of straysIn(given, seat.role)) leaks.add(path);
      }
    });
  expect([...leaks]).toEqual([]);
});
