import { expect, test } from 'vitest';
import { changeAnnouncer } from '../../../src/storage/database/announcer';
import { until } from '../../until';

function followed() {
  const { follow, announce } = changeAnnouncer();
  const heard = [];
  const [, stopWren] = ['gm', 'wren'].map((name) =>
    follow((change) => void heard.push(`${name} ${change}`), name === 'gm' ? undefined : name),
  );
  return { announce, heard, stopWren };
}

test('guests hear of a guest’s change first, and then the page hears of each', async () => {
  const { announce, heard } = followed();
  for (const change of [1, 2]) announce(change, false, 'wren');
  await until(() => expect(heard).toEqual(['wren 1', 'wren 2', 'gm 1', 'gm 2']));
});

test('the page hears of its own change at once, which overtakes nothing', () => {
  const { announce, heard, stopWren } = followed();
  announce(1, false, 'wren');
  stopWren();
  announce(2, false, undefined);
  expect(heard).toEqual(['wren 1', 'gm 1', 'gm 2']);
});
