import { describe, expect, test } from 'vitest';
import { inviteIn } from '../../src/link/protocol/invite';
import { textOfLink } from '../../src/storage/files/character-link';
import { Address } from '../../src/store/device/address';
import { Joining } from '../../src/store/link/joining';
import { stepsOf } from '../../src/table/journal/entry-details';
import { sentenceOf } from '../../src/table/journal/entry-text';
import { WHOLE_LOG } from '../../src/table/log-query';
import { byId } from '../../src/table/model/ids';
import { GM } from '../../src/table/model/seat';
import { newBrowser } from '../app/page';
import { startApp } from '../app/start-app';
import { fixtureJson, fixtureText } from '../fixtures/format-2';
import { AWKWARD, player, refTo, roll, takeBack } from '../table/sit';
import { until } from '../until';
import { cleanBrowser, loadDump, openDevice } from './device';
import { readWhole } from './files/whole';

// What the screens showed when the fixtures were saved. These tests read it from views and sentences, and not from
// records, so that they hold for every later format.
const SHOWN = {
  dice: {
    name: 'The Toll Bridge',
    roster: ['Wren Ashdown', 'Bram Hollis', 'Bridge Troll', 'Goblin'],
    seated: 'wren',
    turn: '2 Goblin 3',
    hidden: 'Bridge Troll',
    fighters: [
      ['Wren Ashdown', '7 of 10', ['Inspired', 3]],
      ['Bram Hollis', '9 of 10'],
      ['Bridge Troll', '14 of 14'],
      ['Goblin 3', '3 of 4', ['Prone', null]],
      ['Goblin 2', '19 of 20'],
      ['Goblin 1', '12 of 20', ['Blinded', 2]],
    ],
    log: [
      'GM: Shows a handout: The map.',
      'GM: A fight begins: Wren Ashdown, Bram Hollis against Goblin 1, Goblin 2, Goblin 3.',
      'GM: Round 1.',
      'Order: by Notice, Wren Ashdown is first (Wren Ashdown: 6, Bram Hollis: 6, Bridge Troll: 4, Goblin 3: 4, Goblin 2: 3, Goblin 1: 2). Decided.',
      'Wren Ashdown: Heirloom sabre against Goblin 1, 4 damage, 16 of 20 left. Hit.',
      'Bram Hollis: Brawling against Goblin 2, 1 damage, 19 of 20 left. Taken back.',
      'Bram Hollis: Brawling against Goblin 2, 1 damage, 19 of 20 left. Hit.',
      'Goblin 3: Spear against Bram Hollis. Miss.',
      'Goblin 2: Spear against Bram Hollis. Miss.',
      'Goblin 1: Spear against Bram Hollis, 1 damage, 9 of 10 left. Hit.',
      'Wren Ashdown: Takes 5 damage, 5 of 10 left.',
      'Wren Ashdown: Heals 2, 7 of 10 left.',
      'Goblin 3: Takes 1 damage, 3 of 4 left.',
      'GM: Round 2.',
      'Wren Ashdown: Heirloom sabre against Goblin 1, 4 damage, 12 of 20 left. Hit.',
      'Goblin 1: Is Blinded.',
      'Goblin 3: Is Prone.',
      'Wren Ashdown: Is Inspired.',
      'Goblin 2: Has an Opening.',
      'Goblin 3: Spear against Wren Ashdown, waiting for the defence.',
      'Contest: Notice, Waiting for Wren Ashdown (Bram Hollis: 1, Goblin 1: 0).',
    ],
  },
  card: {
    name: 'The Drowned Light',
    roster: ['Isolde Marsh', 'Tobias Finch', 'The Ferryman', 'Wight', 'Bell Ringer'],
    seated: 'isolde',
    turn: '2 Wight 1',
    hidden: 'The Ferryman',
    fighters: [
      ['Isolde Marsh', '5 of 5', ['Inspired', 3]],
      ['Tobias Finch', '4 of 5'],
      ['The Ferryman', '10 of 10'],
      ['Wight 1', '9 of 10', ['Prone', null]],
      ['Wight 2', '2 of 10'],
      ['Wight 3', '7 of 10', ['Blinded', 2]],
    ],
    log: [
      'GM: Shows a handout: The map.',
      'GM: Changes to the Superhero deck.',
      'GM: Shuffles every card and deals again.',
      'GM: A fight begins: Isolde Marsh, Tobias Finch against Wight 1, Wight 2, Wight 3.',
      'GM: Round 1.',
      'GM: Flips the exchange card, 4 of Willpower.',
      'Isolde Marsh: Boathook against Wight 1. Miss, and a mishap.',
      'Tobias Finch: Cudgel against Wight 2, 17 damage, down. Taken back.',
      'Tobias Finch: Cudgel against Wight 2, 8 damage, 2 of 10 left. Hit.',
      'Wight 1: Attack against Tobias Finch. Miss.',
      'Wight 2: Attack against Tobias Finch. Miss.',
      'Wight 3: Attack against Tobias Finch. Miss.',
      'Wight 3: Takes 5 damage, 5 of 10 left.',
      'Wight 3: Heals 2, 7 of 10 left.',
      'GM: Round 2.',
      'GM: Flips the exchange card, 6 of Intellect.',
      'Isolde Marsh: Boathook against Wight 1. Miss.',
      'Tobias Finch: Is dealt 9 damage.',
      'Tobias Finch: Takes 2 wounds, discarding 5 of Intellect, 4 of Willpower.',
      'Tobias Finch: Heals 1 wound.',
      'Tobias Finch: Cudgel against Wight 3, 11 damage, down. Taken back.',
      'Wight 3: Is Blinded.',
      'Wight 1: Is Prone.',
      'Isolde Marsh: Is Inspired.',
      'Wight 1: Takes 3 damage, 7 of 10 left.',
      'Wight 1: Heals 2, 9 of 10 left.',
      'Tobias Finch: Is dealt 3 damage.',
    ],
  },
};
const GAMES = Object.keys(SHOWN);

/** The ids of the actions that were open. */
const OPEN = {
  wrensDefence: 'xkbs9eblyqe2',
  bramsDifficulty: '27pid2vpqit2',
  trollsOpponent: '6yhj4l4tfs2o',
  cutTheRope: '9cqfaehzyvmk',
  slipPast: '24h8gn0q9w0d',
  wrensContest: 'hc6auh86cpzb',
  tobiasAttacksAgain: 'es98zuihh6sj',
  isoldesDefence: '7ngmsqy3btpt',
  ringTheBell: 'nzw3755vcx9z',
  holdTheDoor: 'jenb2gm0gm08',
  haulTheChain: '76d40mb6nlik',
  isoldesDifficulty: 'pliwr5ek3shm',
};

const savedTable = (game) => fixtureJson(`${game}-backup.json`).tables[0].table;

async function fromDatabase(game) {
  const browser = cleanBrowser();
  (await loadDump(browser, fixtureJson(`${game}-database.json`))).close();
  return openDevice(browser);
}

async function fromBackup(game) {
  const device = openDevice();
  await device.addTables((await readWhole(fixtureText(`${game}-backup.json`))).tables);
  return device;
}

const turnOf = ({ fight }) => `${fight.round} ${byId(fight.fighters, fight.turnId).name}`;
const fightersOf = ({ fight }) =>
  fight.fighters.map(({ name, health, conditions }) => [
    name,
    `${health.value} of ${health.max}`,
    ...conditions.map((condition) => [condition.name, condition.rounds]),
  ]);

describe.each([
  ['database', fromDatabase],
  ['backup', fromBackup],
])('from the %s', (_, open) => {
  async function resume(game, seat = GM) {
    const device = await open(game);
    const { id } = savedTable(game);
    const { connection, updates, send } = await device.openTab(id, seat);
    await until(() => expect(updates).not.toEqual([]));
    const at = {
      device,
      connection,
      view: () => updates.at(-1).view,
      log: async () => (await connection.readLog(WHOLE_LOG)).entries.toReversed(),
      action: (actionId) => refTo(byId(at.view().actions, actionId)),
      fighter: (name) => at.view().fight.fighters.find((each) => each.name === name),
      /** Gives the log, once the view shows the command. */
      async send(intent) {
        const seen = updates.length;
        expect(await send(intent)).toBeNull();
        await until(() => expect(updates.length).toBeGreaterThan(seen));
        return at.log();
      },
      nextTurn: () => at.send({ type: 'nextTurn', round: at.view().fight.round, turnId: at.view().fight.turnId }),
    };
    return at;
  }

  describe.each(GAMES)('the %s table', (game) => {
    const shown = SHOWN[game];

    test('has its characters, fight and log', async () => {
      const at = await resume(game);
      expect(at.view().name).toBe(shown.name);
      expect(at.view().roster.map(({ name }) => name)).toEqual(shown.roster);
      for (const { id, name } of at.view().roster) expect((await at.connection.readSheet(id)).name).toBe(name);
      expect(turnOf(at.view())).toBe(shown.turn);
      expect(fightersOf(at.view())).toEqual(shown.fighters);
      expect((await at.log()).map(sentenceOf)).toEqual(shown.log);
      expect((await at.device.readBackup(null)).unreadable).toEqual([]);
      expect(at.device.faults).toEqual([]);
    });

    test('has its pages and pictures', async () => {
      const { view, connection } = await resume(game);
      const read = async (id) => (await connection.readAttachment(id)).data;
      const [notes, map] = view().gm.pages;
      expect(await read(notes.textId)).toBe(`The toll is paid in teeth. ${AWKWARD}`);
      expect([map.title, await read(map.textId)]).toEqual(['The map', 'Cross at the ford.']);
      expect(view().handouts).toMatchObject([
        { kind: 'page', pageId: map.id, title: 'The map', textId: map.textId, pictureId: map.pictureId, toId: null },
      ]);
      for (const id of [map.pictureId, byId(view().portraits, shown.seated).portraitId])
        expect(await read(id)).toBe(byId(fixtureJson(`${game}-backup.json`).tables[0].attachments, id).data);
    });

    test('keeps its hidden fighter and its notes from a player', async () => {
      const at = await resume(game, player(shown.seated));
      expect(turnOf(at.view())).toBe(shown.turn);
      expect(at.view().handouts.map(({ title }) => title)).toEqual(['The map']);
      expect((await at.connection.readAttachment(at.view().handouts[0].textId)).data).toBe('Cross at the ford.');
      expect(JSON.stringify([at.view(), await at.log()])).not.toContain(shown.hidden);
    });

    test('gives turns to those who have not acted, then starts round 3, and its conditions run out', async () => {
      const at = await resume(game);
      const names = shown.fighters.map(([name]) => name);
      const turns = [];
      while (at.view().fight.round < 5) {
        await at.nextTurn();
        turns.push(turnOf(at.view()));
      }
      expect(turns.slice(0, 8)).toEqual([
        ...names.slice(4).map((name) => `2 ${name}`),
        ...names.map((name) => `3 ${name}`),
      ]);
      expect(fightersOf(at.view()).flatMap(([, , ...conditions]) => conditions)).toEqual([
        ['Inspired', 1],
        ['Prone', null],
      ]);
    });

    test('marks who has acted, and has nothing to undo', async () => {
      const at = await resume(game);
      expect(at.view().fight.fighters.map(({ acted }) => acted)).toEqual([true, true, true, false, false, false]);
      expect(at.view().undo).toBeNull();
    });

    test('counts new damage from the health that was left, and its fight can end', async () => {
      const at = await resume(game);
      const foe = at.view().fight.fighters.at(-1);
      await at.send({ type: 'tend', fighterIds: [foe.id], damage: 2 });
      expect(at.fighter(foe.name).health.value).toBe(foe.health.value - 2);
      const log = await at.send({ type: 'endFight', fightId: at.view().fight.id });
      expect(at.view().fight).toBeNull();
      expect(log.map(sentenceOf).join()).toContain('The fight ends in round 2');
    });
  });

  describe('with dice', () => {
    const rollFor = (at, actionId, skillId) => {
      const action = at.action(actionId);
      return at.send(roll(action.characterId, skillId, {}, { action }));
    };

    test('the Opening stands', async () => {
      const at = await resume('dice');
      expect(at.view().openings).toEqual([at.fighter('Goblin 2').id]);
    });

    test('the seated player defends, and rolls in the contest', async () => {
      const at = await resume('dice', player('wren'));
      expect(sentenceOf(byId(await rollFor(at, OPEN.wrensDefence, 'dodge'), 20))).toMatch(
        /^Goblin 3: Spear against Wren Ashdown.*(Hit|Miss)\.$/,
      );
      expect(sentenceOf(byId(await rollFor(at, OPEN.wrensContest, 'notice'), 21))).toMatch(
        /^Contest: Notice.*Wren Ashdown: \d+/,
      );
    });

    test('a declaration, a difficulty and two opponents apply to their rolls', async () => {
      const at = await resume('dice');
      const last = async (actionId, skillId) => (await rollFor(at, actionId, skillId)).at(-1);
      expect(await last(OPEN.cutTheRope, 'athletics')).toMatchObject({ words: 'I cut the rope' });
      expect(await last(OPEN.bramsDifficulty, 'notice')).toMatchObject({ difficulty: 3 });
      expect(sentenceOf(await last(OPEN.slipPast, 'notice'))).toMatch(/Notice against Goblin/);
      expect(stepsOf(await last(OPEN.trollsOpponent, 'club')).join()).toMatch(/Opponent.*3d6/);
    });

    test('changing an earlier hit moves health by as much', async () => {
      const at = await resume('dice');
      await at.send({ type: 'changeDamage', entryId: 15, fighterId: at.fighter('Goblin 1').id, by: 3 });
      expect(at.fighter('Goblin 1').health.value).toBe(9);
      await at.send(takeBack(10));
      expect(at.fighter('Bram Hollis').health.value).toBe(10);
      expect((await at.connection.readSheet('bram')).counters).toContainEqual(
        expect.objectContaining({ name: 'Health', value: 10 }),
      );
    });

    test('taking back an earlier hit gives its health back', async () => {
      const at = await resume('dice');
      await at.send(takeBack(5));
      expect(at.fighter('Goblin 1').health.value).toBe(16);
    });
  });

  describe('with cards', () => {
    const hand = (at, id) => byId(at.view().hands, id);
    const playFor = async (at, actionId, attributeId, more) => {
      const action = at.action(actionId);
      const cards = hand(at, action.characterId).cards.slice(0, 1);
      return (await at.send({ type: 'play', action, attributeId, skillId: null, cards, ...more })).findLast(
        ({ kind }) => kind === 'play',
      );
    };
    const discard = (at) =>
      at.send({ type: 'takeWounds', actionId: 'owed', characterId: 'tobias', cards: ['superhero:willpower:5:4'] });

    test('every card is where it was', async () => {
      const at = await resume('card');
      const { hands, discard, draw } = savedTable('card');
      expect(at.view()).toMatchObject({ deck: 'superhero', bank: ['superhero:doom:6:2'], discard, drawCount: 75 });
      expect(at.view().exchanges.at(-1)).toEqual({ round: 2, card: 'superhero:intellect:6:3' });
      for (const id of ['isolde', 'tobias']) expect(hand(at, id).cards).toEqual(byId(hands, id).cards);
      expect((await at.device.readBackup(null)).tables[0].table.draw).toEqual(draw);
    });

    test('the damage that is owed is discarded for', async () => {
      const at = await resume('card');
      expect(hand(at, 'tobias')).toMatchObject({ wounds: 1, damage: 3 });
      await discard(at);
      expect(hand(at, 'tobias')).toMatchObject({ wounds: 2, damage: 0 });
      expect(at.fighter('Tobias Finch').health.value).toBe(3);
    });

    test('the seated player defends', async () => {
      const at = await resume('card', player('isolde'));
      expect(sentenceOf(await playFor(at, OPEN.isoldesDefence, 'agility'))).toMatch(
        /^Wight 1: Attack against Isolde Marsh.*(Hit|Miss)/,
      );
    });

    test('the attack that was taken back is made again', async () => {
      const at = await resume('card');
      await discard(at);
      const { purpose, fighterId } = byId(at.view().actions, OPEN.tobiasAttacksAgain);
      const aim = { ...purpose, fighterId };
      expect(sentenceOf(await playFor(at, OPEN.tobiasAttacksAgain, 'strength', { aim }))).toMatch(
        /^Tobias Finch: Cudgel against Wight 3.*(Hit|Miss)/,
      );
    });

    test('a waiting difficulty applies', async () => {
      const at = await resume('card');
      expect(await playFor(at, OPEN.isoldesDifficulty, 'strength')).toMatchObject({ difficulty: 16 });
    });

    test.each([
      ['one NPC', OPEN.ringTheBell, 'willpower', 'I ring the bell', 'Wight', 2],
      ['a group', OPEN.holdTheDoor, 'strength', 'Hold the door', '3 opponents', 9],
      ['a typed number', OPEN.haulTheChain, 'strength', 'Haul the chain', 'Opponent', 7],
    ])('%s opposes a play', async (_, actionId, attributeId, words, name, value) => {
      const at = await resume('card');
      await discard(at);
      const entry = await playFor(at, actionId, attributeId);
      expect(entry).toMatchObject({ words, opponent: { value } });
      expect([sentenceOf(entry), ...stepsOf(entry)].join()).toContain(name);
    });
  });
});

describe.each(GAMES)('the %s character', (game) => {
  test('opens from its file as it is at the table, with its portrait', async () => {
    const { sheet, portrait } = await readWhole(fixtureText(`${game}-character.json`));
    const { connection } = await (await fromDatabase(game)).openTab(savedTable(game).id);
    expect(sheet).toEqual(await connection.readSheet(SHOWN[game].seated));
    expect(sheet).toMatchObject(fixtureJson(`${game}-character.json`).sheet);
    expect(portrait).toEqual(fixtureJson(`${game}-character.json`).portrait);
  });

  test('opens from its link as from its file, without the portrait', async () => {
    const file = await readWhole(fixtureText(`${game}-character.json`));
    expect(await readWhole(await textOfLink(fixtureText(`${game}-character-link.txt`)))).toEqual({
      ...file,
      portrait: undefined,
    });
  });
});

/** Starts the app in a browser that holds what another one held, on the screen that it had open. */
async function startSaved({ database, localStorage, sessionStorage }, transport) {
  const browser = { ...newBrowser(), local: new Map(Object.entries(localStorage)) };
  (await loadDump(browser, database)).close();
  const path = JSON.parse(localStorage['saga-table']).state.lastPath;
  return startApp({ browser, transport, path, session: new Map(Object.entries(sessionStorage)) });
}

test.each(GAMES)('the %s phone opens alone, then takes its seat unasked and sends its waiting edit', async (game) => {
  const { name, seated, turn } = SHOWN[game];
  const phone = await startSaved(fixtureJson(`${game}-phone.json`));
  await phone.get(Joining).resume(inviteIn(phone.state(Address).path));
  await until(() => expect(phone.view()).toMatchObject({ name, seat: player(seated) }));
  expect(turnOf(phone.view())).toBe(turn);
  await until(() => expect(phone.sheetOf(seated)?.concept).toBe('Written while cut off'));

  const database = fixtureJson(`${game}-database.json`);
  const gm = await startSaved({ ...fixtureJson(`${game}-gm-storage.json`), database }, phone.transport);
  await until(() => expect(gm.sheetOf(seated)?.concept).toBe('Written while cut off'));
  expect(turnOf(gm.view())).toBe(turn);
});
