import { expect, test } from 'vitest';
import { labelOf } from '../../app/find';
import { declare, showScene } from '../../app/scene';

const offered = (gm) =>
  gm
    .in('region', 'GM')
    .all('button')
    .map(labelOf)
    .filter((name) => !/^(Difficulty|Next:|Judge:) /.test(name));

test('the panel offers what fits its subject, and the rest under More', async () => {
  const [gm] = await showScene('dice');
  expect(offered(gm)).toEqual(['Opponent', 'Reveal']);
  await gm.tap(/^Notice/);
  await declare(gm, 'I look');
  expect(offered(gm)).toEqual(['Opponent', 'Reveal', 'Automatic success']);
  await gm.tap('Roll');
  expect(offered(gm)).toEqual(['Opponent', 'Reveal', 'Take back Wren Ashdown’s Notice']);
  await gm.tap('More');
  expect(gm.in('group', 'More').texts('button')).toEqual([
    'Other number',
    'Contest',
    'Secret dice',
    'Opening',
    'Give',
    'Ask yes or no',
    'Hand over',
  ]);
});
