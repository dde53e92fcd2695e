import { expect, test } from 'vitest';
import { ForecastQueue } from '../../../src/store/play/forecast-queue';
import { matchupOf } from '../../../src/table/forecast/matchup';
import { recruit } from '../../table/fight';
import { sit } from '../../table/sit';

const at = sit('dice');
const [two, three, four] = [2, 3, 4].map((count) => {
  const plan = { recruits: [recruit('wren'), recruit('goblin', count)], fromHere: false, gangUp: false };
  return JSON.stringify({ matchup: matchupOf(at.view(), at.records.sheets, plan), fights: 10_000 });
});

function finish(queue) {
  const answers = [];
  while (!queue.isIdle) answers.push(queue.step());
  return answers.filter(Boolean);
}

test('every question gets a first figure before any is refined, and a withdrawn one gets no more', () => {
  const queue = new ForecastQueue();
  queue.want([two, three]);
  const first = [queue.step(), queue.step()];
  expect(first).toMatchObject([
    [two, { done: false }],
    [three, { done: false }],
  ]);
  queue.want([three, four]);
  const rest = finish(queue);
  expect(new Set(rest.map(([question]) => question))).toEqual(new Set([three, four]));

  const alone = new ForecastQueue();
  alone.want([three]);
  expect(rest.findLast(([question]) => question === three)).toEqual(finish(alone).at(-1));
});
