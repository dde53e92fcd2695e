import { BUDGET, budgetedBytes } from './budget.js';
import { GAMES } from './downloads.js';

for (const game of GAMES) {
  const bytes = budgetedBytes(game);
  console.log(`From a cold visit to a first result, ${game}: ${bytes} bytes gzipped, of a budget of ${BUDGET}.`);
  if (bytes > BUDGET) process.exitCode = 1;
}
