import { testOdds } from '../../rules/dice/odds';
import type { DiceTest } from '../../rules/dice/pool';

addEventListener('message', ({ data }: MessageEvent<string>) =>
  postMessage([data, testOdds(JSON.parse(data) as DiceTest)]),
);
