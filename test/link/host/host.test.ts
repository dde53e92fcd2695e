import { expect, test } from 'vitest';
import { assign, turnAway } from '../../../src/link/host/seating';
import { WHOLE_LOG } from '../../../src/table/log-query';
import { viewFor } from '../../../src/table/view';
import { edit, roll, sit, takeBack } from '../../table/sit';
import { until } from '../../until';
import { linkedTable } from '../linked-table';
import { refusalText } from '../../../src/table/model/refusal';

test('until admitted, a guest gets nothing of the table and can do nothing', async () => {
  const at = await linkedTable();
  const { say, bodies } = await at.speak('w'.repeat(25));
  say({ type: 'command', id: 'early', intent: roll('wren', 'notice') });
  say({ type: 'readLog', id: 'peek', query: WHOLE_LOG });
  await (await at.seat('bram')).send({ type: 'note', text: 'Hello' });
  expect(bodies()).toEqual([{ type: 'standing', standing: 'waiting' }]);
  expect((await at.stored()).entries.map(({ kind }) => kind)).toEqual(['note']);
});

test('a seat acts for its own character alone, and cannot take another’s', async () => {
  const at = await linkedTable();
  const [wren, bram] = [await at.seat('wren'), await at.seat('bram')];
  for (const intent of [roll('wren', 'notice'), edit('troll', 'name', 'Kitten'), takeBack(1)])
    expect(await bram.send(intent)).toMatchObject({ kind: 'forbidden' });
  await at.changeSeating((seating) => assign(seating, 'bram', null));
  await until(() => expect(bram.state.free).toEqual(['bram']));
  for (const id of ['wren', 'troll', 'bram']) bram.link.claim(id);
  await until(() => expect(bram.updates.at(-1).view.seat.characterId).toBe('bram'));
  expect(wren.updates.at(-1).view.seat.characterId).toBe('wren');
});

test('a command that is sent again and again to two tabs is applied once', async () => {
  const at = await linkedTable({ tabCount: 2 });
  const { say, bodies } = await at.speak((await at.seat('wren')).self.token);
  for (let count = 0; count < 5; count++) say({ type: 'command', id: 'same', intent: roll('wren', 'notice') });
  await until(() => expect(bodies().filter(({ type }) => type === 'done')).toHaveLength(10));
  expect((await at.stored()).entries).toHaveLength(1);
});

test('a received rank of 300 is refused by name, and a message that does not parse drops only its sender', async () => {
  const at = await linkedTable();
  const wren = await at.seat('wren');
  const { send, states, say, bodies } = await at.speak(wren.self.token);
  say({ type: 'command', id: 'large', intent: edit('wren', 'rank', 300, 'skills', 'notice') });
  await until(() => expect(refusalText(bodies().at(-1).refusal)).toMatch(/rank must be a whole number from 1 to 100/));
  send('{"type":');
  await until(() => expect(states.at(-1)).toBe('lost'));
  expect(await wren.send(roll('wren', 'notice'))).toBeNull();
});

test('a guest’s change has left for every guest before the GM’s page hears of it', async () => {
  const at = await linkedTable();
  const [wren] = [await at.seat('wren'), await at.seat('bram')];
  const sentByThen = [];
  const before = at.transport.frames.length;
  // An answer with no update in it is far shorter.
  const rollsSent = () =>
    at.transport.frames.slice(before).filter(({ from, text }) => from === 'host' && text.length > 500).length;
  at.gm.connection.subscribe(({ entries }) => entries.length > 0 && sentByThen.push(rollsSent()));
  await wren.send(roll('wren', 'notice'));
  await until(() => expect(sentByThen).toEqual([2]));
});

test('a removed seat and an old link are told so, and seated guests stay', async () => {
  const at = await linkedTable();
  const [wren, bram] = [await at.seat('wren'), await at.seat('bram')];
  await at.changeSeating((seating) => ({ ...turnAway(seating, bram.self.token), code: 'n'.repeat(25) }));
  const late = at.ask('late');
  await until(() => expect([bram.state.standing, late.state?.standing]).toEqual(['removed', 'replaced']));
  expect(await wren.send(roll('wren', 'notice'))).toBeNull();
});

test('joining costs the same whatever the length of the log', async () => {
  const bytesToJoin = async (length) => {
    const table = sit('dice');
    for (let count = 0; count < length; count++) table.send({ type: 'note', text: 'Rain.' });
    const at = await linkedTable({ records: table.records });
    const { say, bodies } = await at.speak((await at.seat('wren')).self.token);
    say({ type: 'readLog', id: 'newest', query: WHOLE_LOG });
    await until(() => expect(bodies().at(-1).type).toBe('page'));
    return JSON.stringify(bodies()).length;
  };
  expect(await bytesToJoin(3000)).toBeLessThan(1.05 * (await bytesToJoin(100)));
});

test('after its first view a guest is sent only the parts that change, and still sees what the host would show it', async () => {
  const at = await linkedTable();
  const wren = await at.seat('wren');
  const { bodies } = await at.speak(wren.self.token);
  await until(() => expect(bodies().at(-1).type).toBe('update'));
  await wren.send(roll('wren', 'notice'));
  await wren.send(edit('wren', 'name', 'Wren the Bold'));
  const changed = () => bodies().flatMap(({ type, view }) => (type === 'change' ? [Object.keys(view).sort()] : []));
  await until(() =>
    expect(changed()).toEqual([
      ['game', 'tallies'],
      ['game', 'roster', 'sheetHistories', 'undo'],
    ]),
  );
  const seen = viewFor((await at.stored()).table, { role: 'player', characterId: 'wren' });
  await until(() => expect(wren.updates.at(-1).view).toEqual(seen));
});
