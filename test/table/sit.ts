import { apply, readsOf } from '../../src/table/apply';
import { plainChoice } from '../../src/table/dice/model/setup';
import { entriesFor } from '../../src/table/entry';
import { byId } from '../../src/table/model/ids';
import { GM } from '../../src/table/model/seat';
import { sampleTable } from '../../src/table/new-tables';
import { viewFor } from '../../src/table/view';
import { loaded } from '../seeded';

export const AWKWARD = 'Łucja 李 🎲 <b>*x*</b>';

export const player = (characterId) => ({ role: 'player', characterId });

export const roll = (characterId, skillId, choice = {}, how = {}) => ({
  type: 'roll',
  characterId,
  choice: { ...plainChoice(skillId), ...choice },
  real: false,
  secret: false,
  ...how,
});

export const edit = (characterId, field, value, list, id) => ({
  type: 'edit',
  characterId,
  row: list ? { list, id } : null,
  field,
  value,
});

/** "hearts 6" is the first such playing card, and "hearts 6 2" the second. */
export function card(text) {
  const [suit, value, copy = 1] = text.split(' ');
  return `playing:${suit}:${value}:${copy}`;
}

function replace(rows, changed) {
  for (const row of changed) {
    const at = rows.findLastIndex(({ id }) => id === row.id);
    if (at < 0) rows.push(row);
    else rows[at] = row;
  }
}

/** A sample table held in memory. Like storage, it gives `apply` only the records that `readsOf` names. */
export function sit(game, seed = 1) {
  const { random, faces } = loaded(seed);
  const records = sampleTable(game, random);
  const at = {
    records,
    get table() {
      return records.table;
    },
    get last() {
      return records.entries.at(-1);
    },
    sheet: (id) => byId(records.sheets, id),
    hand: (id) => byId(records.table.hands, id),
    view: (seat = GM) => viewFor(records.table, seat),
    log: (seat = GM) => entriesFor(records.entries, seat),

    /** Gives the refusal, if there is one. */
    ask(intent, seat = GM) {
      const { sheetIds, entryIds } = readsOf(records.table, intent);
      const before = {
        table: records.table,
        sheets: records.sheets.filter(({ id }) => sheetIds.includes(id)),
        entries: records.entries.filter(({ id }) => entryIds.includes(id)),
      };
      const after = apply(before, seat, { id: 'command', at: Date.UTC(2027, 0, 1, 12), intent }, random);
      if (after.refusal) return after.refusal;
      records.table = after.table;
      replace(records.sheets, after.sheets);
      replace(records.entries, after.entries);
    },
    send(intent, seat) {
      const refusal = at.ask(intent, seat);
      if (refusal) throw new Error(refusal.message);
      return at;
    },
    /** The next dice show these. */
    throwing(...next) {
      faces.push(...next);
      return at;
    },
    /** Puts cards first in a hand and on top of the deck. */
    stack(characterId, held, top = []) {
      const { table } = records;
      const placed = [...held, ...top].map(card);
      const rest = [...table.hands.flatMap(({ cards }) => cards), ...table.draw].filter((id) => !placed.includes(id));
      for (const hand of table.hands) {
        const own = hand.id === characterId ? held.map(card) : [];
        hand.cards = [...own, ...rest.splice(0, hand.cards.length - own.length)];
      }
      table.draw = [...top.map(card), ...rest];
      return at;
    },
  };
  return at;
}
