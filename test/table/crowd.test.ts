import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DECKS } from '../../src/rules/cards/decks';
import { handLimit } from '../../src/table/cards/model/table';
import { entriesFor } from '../../src/table/entry';
import { awaitsDefence } from '../../src/table/model/attack';
import { countedHealth, healthOf, standingAt } from '../../src/table/model/health';
import { byId } from '../../src/table/model/ids';
import { repliedEntryId } from '../../src/table/model/purpose';
import { crowd } from './crowd';
import { player } from './sit';

const BLANK = { words: '', difficulty: null, revealed: false, opposed: false };
const RESOLVES = ['roll', 'play', 'rollDice', 'enterFaces', 'enterValue', 'enterFlip'];

/** Each action, open or a result, by its id. An answer is part of its test. */
const subjectsOf = ({ table, entries }) =>
  new Map([
    ...table.actions.filter(({ purpose }) => !repliedEntryId(purpose)).map((action) => [action.id, action]),
    ...entries.filter((entry) => 'outcome' in entry).map((entry) => [entry.actionId, entry]),
  ]);

const rulingOf = (subject) =>
  subject
    ? { words: subject.words, difficulty: subject.difficulty, revealed: subject.revealed, opposed: !!subject.opponent }
    : BLANK;

/** The ids of the actions that a command was made for. */
function madeFor(intent, { table, entries }) {
  const { action, entryId } = intent.target ?? intent;
  const id = action?.id ?? intent.actionId;
  const entry = byId(entries, entryId ?? repliedEntryId(byId(table.actions, id)?.purpose));
  return [id, entry?.actionId, intent.reopenAs, ...(intent.actions ?? []).map((each) => each.id)];
}

const thrown = ({ side, played, flips, cards }) => JSON.stringify([side, played, flips, cards]);

// Each of these gives a check for one evening, which sees every command that is applied.

const noRulingStrays = (game) => {
  const namedBy = new Map();
  return (at, intent, before) => {
    const [was, now] = [subjectsOf(before), subjectsOf(at.records)];
    const named = intent.type === 'undo' ? namedBy.get(intent.commandId) : madeFor(intent, before);
    // A deleted character takes their actions, and their part in others', with them.
    for (const { id: goneId } of at.table.roster.filter(({ binned }) => binned))
      for (const [id, { characterId, opponent }] of was)
        if (characterId === goneId || JSON.stringify(opponent ?? null).includes(`"${goneId}"`)) named.push(id);
    for (const [id, { purpose }] of [...was, ...now]) {
      // Attacks and defences come and go with their fighters, and an unused ruling lapses with its scene.
      const lapses = purpose?.kind === 'next' && /^(start|end)Fight$/.test(intent.type);
      if ((['attack', 'defence'].includes(purpose?.kind) || lapses) && was.has(id) !== now.has(id)) named.push(id);
    }
    namedBy.set(`command${before.table.revision}`, named);

    const others = [...new Set([...was.keys(), ...now.keys()])].filter((id) => !named.includes(id));
    const rulings = (subjects) => JSON.stringify(others.map((id) => [id, rulingOf(subjects.get(id))]));
    expect(rulings(now), intent.type).toBe(rulings(was));

    const id = named.find((each) => now.has(each));
    if (intent.type === 'setDifficulty') expect(rulingOf(now.get(id)).difficulty).toBe(intent.difficulty);
    // With dice, an attack is judged by its defence, so its result has no difficulty.
    const dropped = game === 'dice' && now.get(id)?.actionId && now.get(id).attack && { difficulty: null };
    if (RESOLVES.includes(intent.type) && !intent.aim)
      expect(rulingOf(now.get(id))).toEqual({ ...rulingOf(was.get(id)), ...dropped });
    if (intent.type === 'takeBackAnswer' && at.entry(intent.entryId) !== byId(before.entries, intent.entryId))
      expect(byId(before.entries, intent.entryId).answered.actionId).toBe(intent.answerId);
  };
};

const eachActionResolvesOnce =
  () =>
  ({ table, records: { entries } }, intent, before) => {
    const results = entries.flatMap(({ actionId, answered }) => [actionId, answered?.actionId]).filter(Boolean);
    const ids = [...results, ...table.actions.map(({ id }) => id)];
    expect(new Set(ids).size, intent.type).toBe(ids.length);
    before.entries.forEach((old, index) => {
      if (entries[index] === old) return;
      expect(thrown(entries[index])).toBe(thrown(old));
      if (old.answer && intent.type !== 'takeBackAnswer') expect(entries[index].answer).toEqual(old.answer);
    });

    const stuck = table.actions.filter(({ characterId, entering }) =>
      characterId === null
        ? !entering
        : byId(table.roster, characterId).binned || (entering && table.realDeck === false),
    );
    expect(stuck, intent.type).toEqual([]);
    const waiting = entries.filter((each) => each.kind === 'roll' && each.opponent && !each.answer && !each.struck);
    const undefended = entries.flatMap((each) =>
      (each.struck ? [] : (each.attack?.blows ?? [])).filter(awaitsDefence).map(() => each),
    );
    const unrolled = entries.flatMap((each) =>
      (each.struck ? [] : (each.contestants ?? []))
        .filter(({ side, withdrawn }) => !side && !withdrawn)
        .map(() => each),
    );
    waiting.push(...undefended, ...unrolled);
    expect(table.actions.flatMap(({ purpose }) => repliedEntryId(purpose) ?? []).sort(), intent.type).toEqual(
      waiting.map(({ id }) => id).sort(),
    );
    expect(
      waiting.filter(({ outcome }) => outcome),
      intent.type,
    ).toEqual([]);
  };

const boardAgreesWithSheets =
  (game) =>
  (at, { type }) => {
    const { fighters = [], turnId = null } = at.table.fight ?? {};
    expect(turnId === null ? !fighters.some(standingAt(at.table)) : Boolean(byId(fighters, turnId)), type).toBe(true);
    for (const { id } of fighters.filter(({ npc }) => !npc))
      expect(healthOf(at.table, id).value, type).toBe(
        game === 'dice' ? countedHealth(at.sheet(id)).value : handLimit(at.hand(id)),
      );
  };

const eachCardIsInOnePlace =
  () =>
  ({ table }, { type }) => {
    const placed = [...table.draw, ...table.discard, ...table.hands.flatMap(({ cards }) => cards)];
    const deck = table.realDeck ? [] : DECKS[table.deck].cards.map(({ id }) => id);
    expect(placed.sort().join(), type).toBe(deck.sort().join());
  };

const noSecretReachesPlayers = (met) => {
  const everKnown = new Set();
  return (at, _, before) => {
    const { roster, actions } = at.table;
    for (const { id, npc, known } of [...before.table.roster, ...roster]) if (!npc || known) everKnown.add(id);
    const unknown = roster.filter(({ id }) => !everKnown.has(id));
    const changed = at.records.entries.filter((entry, index) => entry !== before.entries[index]);
    if (unknown.some(({ name }) => JSON.stringify(changed).includes(name))) met.unknownInLog++;

    for (const seat of [{ role: 'screen' }, ...roster.slice(0, 2).map(({ id }) => player(id))]) {
      const [view, log] = [at.view(seat), entriesFor(changed, seat)];
      const given = JSON.stringify([{ ...view, seat: null }, log]);
      expect(unknown.filter(({ id, name }) => given.includes(name) || given.includes(`"${id}"`))).toEqual([]);
      for (const shown of [...view.actions, ...log]) {
        const stored = byId([...actions, ...changed], shown.id);
        expect(stored.secret).not.toBe(true);
        if (stored.revealed || !stored.difficulty) continue;
        met.secretDifficulty++;
        expect(JSON.stringify(shown)).not.toMatch(/"(difficulty|target)":\d/);
      }
    }
  };
};

test.each(['dice', 'cards'])(
  'the %s game stays sound with commands late, repeated and from several seats',
  { timeout: 120_000 },
  (game) => {
    const applied = new Set();
    const met = { unknownInLog: 0, secretDifficulty: 0 };
    const evening = (seed) => {
      const checks = [
        noRulingStrays(game),
        eachActionResolvesOnce(),
        boardAgreesWithSheets(game),
        noSecretReachesPlayers(met),
        ...(game === 'cards' ? [eachCardIsInOnePlace()] : []),
      ];
      crowd(game, seed, 200, (at, intent, before) => {
        applied.add(intent.type);
        for (const check of checks) check(at, intent, before);
      });
    };
    fc.assert(fc.property(fc.noShrink(fc.integer()), evening), { numRuns: 25 });

    const own =
      game === 'dice'
        ? ['opposeTest', 'takeBackAnswer', 'enterFaces', 'callContest', 'rollForOrder']
        : ['opposePlay', 'redeal', 'enterFlip'];
    expect([...applied]).toEqual(
      expect.arrayContaining(['setDifficulty', 'takeBack', 'undo', 'cancel', 'changeDamage', 'endFight', ...own]),
    );
    expect(Math.min(met.unknownInLog, met.secretDifficulty)).toBeGreaterThan(20);
  },
);
