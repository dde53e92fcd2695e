import { expect, onTestFinished, test, vi } from 'vitest';
import { changeAnnouncer } from '../../../src/storage/database/announcer';
import { nextTask } from '../../../src/storage/database/rounds';
import { until } from '../../until';

const change = (revision, entry = { id: revision }) => ({ table: { revision }, sheets: [], entries: [entry] });

function followed(names) {
  const { follow, announce } = changeAnnouncer();
  const heard = [];
  const listener =
    (name) =>
    ({ table, entries }) =>
      heard.push([name, table.revision, entries]);
  const stops = names.map((name) => follow(listener(name), name === 'gm' ? undefined : name));
  return { announce, heard, stops };
}

test('a sender hears at once, other guests once for all that piled up, and the GM of each change', async () => {
  const { announce, heard } = followed(['gm', 'wren', 'bram']);
  const judged = { id: 1, outcome: 'success' };
  for (const each of [change(1), change(2), change(3, judged)]) announce(each, false, 'wren');
  expect(heard.splice(0).map(([name]) => name)).toEqual(['wren', 'wren', 'wren']);
  await until(() =>
    expect(heard).toEqual([
      ['bram', 3, [judged, { id: 2 }]],
      ['gm', 1, [{ id: 1 }]],
      ['gm', 2, [{ id: 2 }]],
      ['gm', 3, [judged]],
    ]),
  );
});

test('the GM’s own change waits for no round, and overtakes nothing', () => {
  const { announce, heard, stops } = followed(['gm', 'wren', 'bram', 'removed']);
  announce(change(1), false, 'wren');
  stops[3]();
  announce(change(2), false, undefined);
  expect(heard.map(([name, revision]) => `${name} ${revision}`)).toEqual([
    'wren 1',
    'wren 2',
    'bram 2',
    'gm 1',
    'gm 2',
  ]);
});

test('a busy full table is told in few rounds, and misses nothing', async () => {
  const { announce, heard } = followed(Array.from({ length: 31 }, (_, index) => `guest${index}`));
  vi.useFakeTimers({ toFake: ['setTimeout', 'performance'] });
  for (let revision = 1; revision <= 100; revision++) {
    announce(change(revision), false, 'guest0');
    await vi.advanceTimersByTimeAsync(10);
  }
  await vi.runAllTimersAsync();
  vi.useRealTimers();
  const told = () => heard.filter(([name]) => name === 'guest1');
  await until(() => expect(told().flatMap(([, , entries]) => entries)).toHaveLength(100));
  expect(told().length).toBeLessThanOrEqual(11);
});

test('a GM’s page that is slow to draw holds up no guest', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'performance'] });
  onTestFinished(() => vi.useRealTimers());
  const { follow, announce } = changeAnnouncer();
  const heard = [];
  follow(() => vi.advanceTimersByTime(100), undefined);
  for (let guest = 0; guest < 8; guest++) follow(() => heard.push(performance.now()), `guest${guest}`);
  for (let revision = 1; revision <= 10; revision++) {
    const sent = performance.now();
    announce(change(revision), false, 'guest0');
    for (let tasks = 0; tasks < 4; tasks++) await nextTask();
    expect(heard.splice(0)).toEqual(Array(8).fill(sent));
    await vi.advanceTimersByTimeAsync(300);
  }
});
