import assert from 'node:assert/strict';
import { DiceRoll } from '@dice-roller/rpg-dice-roller';
import { PMF, pmfCache } from '@yipe/dice';
import { app } from './build.js';
import { heading, inTurns, median, row } from './report.js';

const { commitment, DECKS, ladderChances, rollTest, sit, testOdds } = app;
const random = app.createRandom();
const pool = (rank, more) => ({
  kind: 'standard',
  die: 8,
  rank,
  inherent: 0,
  soft: 0,
  staticDice: [],
  chainRaises: true,
  ...more,
});

/** Milliseconds a call, over a run of about `span`. */
function time(work, span = 60) {
  const start = performance.now();
  let calls = 0;
  do work(calls++);
  while (performance.now() - start < span);
  return (performance.now() - start) / calls;
}

const compare = async (...works) =>
  (
    await inTurns(
      9,
      works.map((work) => () => time(work)),
    )
  ).map(median);

/** The peer has no raises, so it is given one die's odds for free, and only adds up the pool. */
const oneDie = new Map(Array.from(testOdds(pool(1)), (chance, value) => [value, chance]));
function peerOdds(rank) {
  pmfCache.clear();
  return PMF.fromMap(oneDie).power(rank);
}

function slowestOf(works) {
  for (const work of works) work();
  return works.map((work) => [time(work, 2), work]).sort(([a], [b]) => b - a)[0][1];
}

function smallPools() {
  const mixes = [[], [6, 6], [4, 6, 10, 12], [2, 4, 4, 6, 8, 10, 12, 12]];
  return [4, 6, 8, 10, 12].flatMap((die) =>
    mixes.flatMap((staticDice) =>
      [-3, -2, -1, 1, 2, 3].flatMap((soft) =>
        ['standard', 'excellency'].flatMap((kind) =>
          [1, 12 - staticDice.length].map((rank) => () => testOdds(pool(rank, { die, staticDice, soft, kind }))),
        ),
      ),
    ),
  );
}

function cardPickers() {
  return Object.keys(DECKS).flatMap((deck) =>
    ['none', 'setbacks', 'addCard'].flatMap((houseRule) =>
      [1, 2, 3].flatMap((seed) => {
        const at = sit('cards', seed).send({ type: 'setHouseRule', houseRule });
        if (deck !== at.table.deck) at.send({ type: 'changeDeck', deck, mapping: [] });
        const [view, sheet] = [at.view(), at.sheet('tobias')];
        return view.attributes.map((_, index) => () => ladderChances(view, sheet, commitment(view, sheet, index)));
      }),
    ),
  );
}

heading('Exact odds', '@yipe/dice');
for (const rank of [10, 30]) {
  assert.ok(Math.abs(peerOdds(rank).pAt(rank / 2) - testOdds(pool(rank))[rank / 2]) < 1e-9);
  row(
    `Plain ${rank}d8`,
    ...(await compare(
      () => testOdds(pool(rank)),
      () => peerOdds(rank),
    )),
    'ms',
    { most: 0.1 },
  );
}
for (const [name, works] of [
  ['pools of up to 12 dice with soft up to ±3', smallPools()],
  ['whole card pickers', cardPickers()],
])
  row(
    `Slowest of ${works.length} ${name}, beside the peer’s 10d8`,
    ...(await compare(slowestOf(works), () => peerOdds(10))),
    'ms',
    { most: 2 },
  );
const largest = pool(60, { die: 4, soft: -20, staticDice: [6, 8, 10, 12].flatMap((sides) => Array(10).fill(sides)) });
row(
  '100 mixed dice with soft −20, in a worker, beside the same',
  ...(await compare(
    () => testOdds(largest),
    () => peerOdds(10),
  )),
  'ms',
);

heading('Rolling', 'rpg-dice-roller');
for (const rank of [6, 30]) {
  const test = pool(rank);
  const times = await compare(
    () => rollTest(test, (sides) => random(sides) + 1).value,
    () => new DiceRoll(`${rank}d8!>=8>=4`).total,
  );
  row(`${rank}d8 with raises`, ...times.map((each) => 1000 / each), 'a second', { least: 2 });
}
