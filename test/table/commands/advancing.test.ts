import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { journalOf } from '../../../src/storage/files/journal';
import { historyLines } from '../../../src/table/characters/past-sheets';
import { improvementsFor } from '../../../src/table/heroes/improvements';
import { costOf } from '../../../src/table/heroes/prices';
import { purchaseOf, typedSkill } from '../../../src/table/heroes/spend';
import { sentenceOf } from '../../../src/table/journal/entry-text';
import { matcher } from '../../../src/table/journal/log-search';
import { WHOLE_LOG } from '../../../src/table/log-query';
import { experienceOf } from '../../../src/table/model/counter';
import { byId } from '../../../src/table/model/ids';
import { jsonBytes } from '../../../src/table/model/limits';
import { GM } from '../../../src/table/model/seat';
import { changesInParts } from '../../../src/table/model/sheet-history';
import { patchBetween } from '../../../src/table/model/text-patch';
import { faultIn, RecordsSchema } from '../../../src/table/records';
import { sheetFor } from '../../../src/table/sheet';
import { bin, edit, player, sit } from '../sit';

const overTheWire = (value) => JSON.parse(JSON.stringify(value));

describe.each(['dice', 'cards'])('in the %s game', (game) => {
  function start() {
    const at = sit(game);
    const [{ id }, other] = at.table.roster.filter(({ npc }) => !npc);
    const sheet = () => at.sheet(id);
    const field = game === 'dice' ? 'die' : 'value';
    const count = (how, amount) => ({ type: 'count', characterId: id, counterId: 'experience', how, amount });
    const changes = (seat = GM) =>
      changesInParts(
        byId(at.view(seat).sheetHistories, id)?.parts.map((part) => byId(at.records.attachments, part.id).data) ?? [],
      );
    return {
      ...{ at, id, sheet, count, changes, own: player(id), other: player(other.id) },
      score: (place, value) => edit(id, field, value, 'attributes', sheet().attributes[place].id),
      scores: () => sheet().attributes.map((row) => row[field]),
      restore: (to) => ({ type: 'restoreSheet', characterId: id, to }),
      type: (text) => ({
        type: 'editText',
        characterId: id,
        row: null,
        field: 'notes',
        patch: patchBetween(sheet().notes, sheet().notes + text),
      }),
    };
  }

  test('each offer costs what it adds to the hero’s cost, and Undo gives it back', () => {
    const { at, sheet, count, own } = start();
    at.send(count('to', 20));
    const before = sheet();
    for (const offer of [...improvementsFor(at.view(own), before), typedSkill(at.view(own), before, 'Kites')]) {
      at.send(overTheWire(purchaseOf(before, offer)), own);
      expect([experienceOf(sheet()).value, sheet().spent]).toEqual([20 - offer.price, offer.price]);
      expect(costOf(at.table, sheet()) - costOf(at.table, before)).toBe(offer.price);
      expect(sentenceOf(at.last)).toContain(`Spends ${offer.price} experience on ${offer.name}`);
      expect(at.undo(own)).toBeUndefined();
      expect(sheet()).toEqual(before);
      expect(at.last).toMatchObject({ struck: true, event: { type: 'bought' } });
    }
  });

  test('a purchase is refused if it is too dear, mispriced, repeated or for another’s sheet', () => {
    const { at, sheet, count, own, other } = start();
    const purchase = purchaseOf(sheet(), improvementsFor(at.table, sheet())[0]);
    expect(at.send(count('to', 0)).ask(purchase, own).kind).toBe('tooLittleExperience');
    at.send(count('to', 20));
    expect(at.ask({ ...purchase, price: 0 }, own).kind).toBe('offerChanged');
    expect(at.ask(purchase, other).kind).toBe('forbidden');
    expect(at.send(purchase, own).ask(purchase, own).kind).toBe('offerChanged');
    expect(at.log(other)).toEqual([]);
  });

  test('every earlier state can be restored, and a restore undone', () => {
    const { at, id, sheet, count, score, type, restore, own } = start();
    const states = [sheet()];
    const removal = { type: 'removeRow', characterId: id, list: 'skills', rowId: sheet().skills[0].id };
    for (const intent of [score(0, 4), type('Owes 🎲'), removal, count('by', 7)])
      states.push(at.send(intent, own).sheet(id));
    for (const [number, state] of states.slice(0, -1).entries()) {
      expect(at.send(restore(number), own).sheet(id)).toEqual(state);
      at.undo(own);
      expect(sheet()).toEqual(states.at(-1));
    }
    expect(v.parse(RecordsSchema, overTheWire(at.records))).toEqual(at.records);
    expect(faultIn(at.records)).toBeNull();
  });

  test('a run of typing or of taps is one change, which says who made it', () => {
    const { at, sheet, type, count, changes, own } = start();
    const held = experienceOf(sheet()).value;
    for (const key of 'Rope') at.send(type(key), own);
    at.send(count('by', 1)).send(count('by', 1));
    expect(historyLines(sheet(), changes(own))).toMatchObject([
      { who: 'GM', what: [`Experience ${held} → ${held + 2}`] },
      { who: `${sheet().name}’s player`, what: ['Notes: adds “Rope”'] },
    ]);
  });

  test('the last 200 changes are kept, and neither the table nor a command grows with them', () => {
    const { at, id, sheet, count, changes, restore, own } = start();
    for (let value = 1001; value <= 1250; value++) at.send(count('to', value), value % 2 ? own : GM);
    expect(changes()).toHaveLength(200);
    expect(jsonBytes(at.table.sheetHistories)).toBeLessThan(1000);
    const parts = at.records.attachments.filter(({ kind }) => kind === 'changes');
    expect(Math.max(...parts.map(jsonBytes))).toBeLessThan(4000);
    expect(at.ask(restore(49)).kind).toBe('notInHistory');
    at.send(restore(50));
    expect(experienceOf(sheet()).value).toBe(1050);
    at.send(bin(id)).send({ type: 'eraseCharacter', characterId: id });
    expect([at.table.sheetHistories, at.records.attachments.filter(({ kind }) => kind === 'changes')]).toEqual([
      [],
      [],
    ]);
  });

  test('a player reaches only their own history, and none from when the character was an NPC', () => {
    const { at, id, sheet, count, changes, restore, own, other } = start();
    const npc = (value) => ({ type: 'mark', characterId: id, mark: 'npc', value });
    at.send(npc(true))
      .send(edit(id, 'notes', 'A traitor'))
      .send(count('by', 1))
      .send(edit(id, 'notes', ''));
    at.send(npc(false)).send(count('by', 1));
    expect(JSON.stringify(changes())).toContain('A traitor');
    expect(changes(own).map(({ number }) => number)).toEqual([4]);
    expect(at.ask(restore(2), own).kind).toBe('notInHistory');
    expect([at.view(other).sheetHistories, at.view({ role: 'screen' }).sheetHistories]).toEqual([[], []]);
    // A history holds any field of a sheet, so one that is kept from its player would have to be kept out of it too.
    expect(sheetFor(sheet(), own)).toEqual(sheet());
  });

  test('a run of changes to scores is one line for the GM, and Revert leaves later changes alone', () => {
    const { at, id, sheet, score, scores, count, type, own } = start();
    at.send(score(0, 4)).send(score(1, 4));
    at.send(count('by', 1), own).send(type('Hm'), own);
    expect(at.log()).toEqual([]);
    at.send(score(0, 8), own).send(score(1, 12), own).send(score(0, 10), own);
    const [first, second] = sheet().attributes.map(({ name }) => name);
    const [line, ...others] = at.log();
    expect([others, at.log(own)]).toEqual([[], []]);
    expect(sentenceOf(line)).toMatch(
      new RegExp(`Changes scores: ${first} d?4\\w? → d?10\\w?; ${second} d?4\\w? → d?12`),
    );
    expect(journalOf('Table', at.log())).toContain('Changes scores');
    expect(matcher({ ...WHOLE_LOG, text: `scores ${second}` })(line)).toBe(true);

    at.send(score(1, 6)).send(type('!'), own);
    const revert = { type: 'revertScores', characterId: id, entryId: line.id };
    expect(at.ask(revert, own).kind).toBe('forbidden');
    at.send(revert);
    expect([scores().slice(0, 2), sheet().notes.slice(-3), at.last.struck]).toEqual([[4, 6], 'Hm!', true]);
    at.undo();
    expect([scores().slice(0, 2), at.last.struck]).toEqual([[10, 6], false]);
    expect(at.send(score(0, 12)).ask(revert).kind).toBe('scoresMovedOn');
  });

  test('a public entry ends the run, and Undo joins it', () => {
    const { at, score, own } = start();
    at.send(score(0, 4)).send(score(0, 8), own).send({ type: 'note', text: 'Dawn' }).send(score(1, 12), own).undo(own);
    expect(at.records.entries).toHaveLength(3);
    expect(sentenceOf(at.last)).toContain('Changes scores, and changes them back');
  });
});
