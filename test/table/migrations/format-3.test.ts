import { expect, test } from 'vitest';
import { byId } from '../../../src/table/model/ids';
import { fixtureJson } from '../../fixtures/format-2';
import { openDevice } from '../../storage/device';
import { readWhole } from '../../storage/files/whole';
import { takeBack } from '../sit';

/** Opens a backup of format 2, after `change` has put its table into the state to test. */
async function opened(game, change) {
  const file = fixtureJson(`${game}-backup.json`);
  const [saved] = file.tables;
  const named = (fight, name) => fight.fighters.find((each) => each.name === name);
  change(saved, (name) => named(saved.table.fight, name));
  const device = openDevice();
  const [id] = await device.addTables((await readWhole(JSON.stringify(file))).tables);
  const tab = await device.openTab(id);
  const view = () => tab.updates.at(-1).view;
  const send = async (intent) => expect(await tab.send(intent)).toBeNull();
  return {
    view,
    send,
    fighter: (name) => named(view().fight, name),
    async nextTurn() {
      await send({ type: 'nextTurn', round: view().fight.round, turnId: view().fight.turnId });
      return `${view().fight.round} ${byId(view().fight.fighters, view().fight.turnId).name}`;
    },
  };
}

test('one who attacked along has had their turn, and their conditions count down once', async () => {
  const at = await opened('dice', (_, fighter) => (fighter('Goblin 1').spentIn = 2));
  expect([await at.nextTurn(), await at.nextTurn()]).toEqual(['2 Goblin 2', '3 Wren Ashdown']);
  expect(at.fighter('Goblin 1').conditions).toMatchObject([{ name: 'Blinded', rounds: 1 }]);
});

test('a hidden fighter who acts last keeps its turn, and the round that players are in does not begin again', async () => {
  const at = await opened('dice', ({ table: { fight } }, fighter) => {
    const troll = fighter('Bridge Troll');
    const fighters = [...fight.fighters.filter((each) => each !== troll), troll];
    Object.assign(fight, { fighters, turnId: troll.id, attacked: false, reached: 3 });
  });
  expect(at.view().fight).toMatchObject({ round: 2, turnId: at.fighter('Bridge Troll').id });
  expect([await at.nextTurn(), await at.nextTurn()]).toEqual(['3 Wren Ashdown', '3 Bram Hollis']);
});

test('a defence belongs to this turn, and an attack that was left open does not', async () => {
  const at = await opened('card', (_, fighter) => (fighter('Wight 1').readied.weaponId = 'claws'));
  const { turnId } = at.view().fight;
  expect(at.view().actions.slice(0, 2)).toMatchObject([
    { purpose: { kind: 'attack' }, fighterId: 'tobias', turn: { round: 2, turnId: 'tobias' } },
    { purpose: { kind: 'defence', weaponId: 'claws' }, fighterId: 'isolde', turn: { round: 2, turnId } },
  ]);
  expect(at.view().actions.slice(2)).toMatchObject([
    { purpose: { kind: 'test' }, told: { name: 'Wight', count: 1, value: 2 } },
    { purpose: { kind: 'test' }, told: { name: '', count: 3, value: 9 } },
    { purpose: { kind: 'test' }, opponent: { kind: 'score', value: 7 }, told: { name: '' } },
    { purpose: { kind: 'next' } },
  ]);
});

test('a hit of 11 that took the last 7 health gives back no more than 7', async () => {
  const at = await opened('card', ({ entries }, fighter) => {
    byId(entries, 21).struck = false;
    fighter('Wight 3').health.value = 0;
  });
  const health = () => at.fighter('Wight 3').health.value;
  const lower = (by) => at.send({ type: 'changeDamage', entryId: 21, fighterId: at.fighter('Wight 3').id, by: -by });
  await lower(1);
  expect(health()).toBe(0);
  await lower(5);
  expect(health()).toBe(2);
  await at.send(takeBack(21));
  expect(health()).toBe(7);
});

test('taking back a hit that a hero has discarded for heals the wounds, and leaves nothing owed', async () => {
  const at = await opened('card', ({ table, entries }) => {
    const hand = byId(table.hands, 'tobias');
    Object.assign(byId(entries, 12).attack.blows[0], { hit: true, damage: 9, lost: 9 });
    table.formerHands = [{ ...hand, wounds: 0, damage: 9, entryId: 19, earlier: null }];
    table.discard.push(hand.cards.pop());
    Object.assign(hand, { wounds: 2, damage: 0 });
  });
  expect(at.fighter('Tobias Finch').health.value).toBe(3);
  await at.send(takeBack(12));
  expect(byId(at.view().hands, 'tobias')).toMatchObject({ wounds: 0, damage: 0 });
  expect(at.fighter('Tobias Finch').health.value).toBe(5);
});
