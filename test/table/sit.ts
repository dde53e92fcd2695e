import { randomInt } from 'node:crypto';
import { apply, readsOf } from '../../src/table/apply';
import { planPlay } from '../../src/table/cards/plans/play';
import { plainChoice } from '../../src/table/dice/model/setup';
import { entriesFor } from '../../src/table/entry';
import { attachmentIds } from '../../src/table/model/attachment';
import { byId, newId } from '../../src/table/model/ids';
import { refusalText } from '../../src/table/model/refusal';
import { GM } from '../../src/table/model/seat';
import { viewFor } from '../../src/table/view';
import { loaded } from '../seeded';
import { RULEBOOKS } from './rulebooks';
import { sampleTable } from './sample/table';

const worded = (refusal) => ({ ...refusal, message: refusalText(refusal) });

export const AWKWARD = 'Łucja 李 🎲 <b>*x*</b>';

export const player = (characterId) => ({ role: 'player', characterId });

/** Names an action that the table has not met. */
export const draft = (characterId, secret = false) => ({ id: newId(randomInt), characterId, opens: true, secret });

/** Names an open action. */
export const refTo = ({ id, characterId, secret }) => ({ id, characterId, opens: false, secret });

/** Without `action`, the roll is a new action. */
export const roll = (characterId, skillId, choice = {}, { real = false, secret = false, action } = {}) => ({
  type: 'roll',
  action: action ?? draft(characterId, secret),
  choice: { ...plainChoice(skillId), ...choice },
  real,
});

/** Without `action`, the play is a new action. */
export const play = (characterId, attributeId, cards, { skillId = null, action = draft(characterId) } = {}) => ({
  type: 'play',
  action,
  attributeId,
  skillId,
  cards: cards.map(card),
});

/** `subject` names an action, or is an entry's id. */
const targetOf = (subject) => (typeof subject === 'number' ? { entryId: subject } : { action: subject });

export const judge = (subject, difficulty) => ({ type: 'setDifficulty', target: targetOf(subject), difficulty });

/** `who` is a character's id, or nameless dice. */
export const oppose = (subject, who, skillId, real = false) => ({
  type: 'opposeTest',
  target: targetOf(subject),
  opponent: Array.isArray(who)
    ? { characterId: null, choice: null, dice: who, real }
    : { characterId: who, choice: skillId ? plainChoice(skillId) : null, dice: [], real },
});

export const takeBack = (entryId) => ({ type: 'takeBack', entryId, reopenAs: newId(randomInt) });

export const bin = (characterId, value = true) => ({ type: 'mark', characterId, mark: 'binned', value });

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
    /** Names a character's latest open action. */
    open: (id) => refTo(records.table.actions.findLast(({ characterId }) => characterId === id)),
    entry: (id) => byId(records.entries, id),
    view: (seat = GM) => viewFor(records.table, seat),
    log: (seat = GM) => entriesFor(records.entries, seat),

    /** Gives the refusal with its words, if there is one. */
    ask(intent, seat = GM) {
      const {
        sheetIds,
        entryIds,
        attachmentIds: textIds,
      } = readsOf(RULEBOOKS[records.table.game], records.table, intent, seat);
      const before = {
        table: records.table,
        sheets: records.sheets.filter(({ id }) => sheetIds.includes(id)),
        entries: records.entries.filter(({ id }) => entryIds.includes(id)),
        attachments: records.attachments.filter(({ id }) => textIds.includes(id)),
      };
      const id = `command${records.table.revision}`;
      const after = apply(
        RULEBOOKS[records.table.game],
        before,
        seat,
        { id, at: Date.UTC(2027, 0, 1, 12), intent },
        random,
      );
      if (after.refusal) return worded(after.refusal);
      records.table = after.table;
      replace(records.sheets, after.sheets);
      records.sheets = records.sheets.filter(({ id }) => byId(after.table.roster, id));
      replace(records.entries, after.entries);
      const used = attachmentIds(after.table);
      records.attachments = [...records.attachments, ...after.attachments].filter(({ id }) => used.has(id));
    },
    send(intent, seat) {
      const refusal = at.ask(intent, seat);
      if (refusal) throw new Error(refusal.message);
      return at;
    },
    /** Asks for what the seat's Undo offers. */
    undo: (seat = GM) => at.ask({ type: 'undo', commandId: at.view(seat).undo?.commandId ?? 'none' }, seat),
    /** The Undo that the GM is offered now, to send later. */
    undoLater: () => ({ type: 'undo', commandId: at.view().undo.commandId }),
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

/** What a plain play commits to, with the attribute at this place among the table's. */
export const commitment = (view, sheet, index, cards = []) =>
  planPlay(view, sheet, undefined, { attributeId: view.attributes[index].id, cards }).commitment;

/** What Undo gives back of a table: all but its counts, its history and the order of the deck. */
export const undoable = (table) => ({
  ...table,
  ...{ revision: 0, lastEntryId: 0, history: [], sheetHistories: [], closed: [], draw: table.draw?.toSorted() },
});
