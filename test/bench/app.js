// The parts of the app that the benchmark calls directly. `build.js` compiles them as the release is compiled.
export { joinTable } from '../../src/link/guest';
export { DECKS } from '../../src/rules/cards/decks';
export { rollTest, testOdds } from '../../src/rules/index';
export { startServer } from '../../src/server/server';
export { HEADER } from '../../src/storage/file-format';
export { random } from '../../src/storage/random';
export { ladderChances } from '../../src/table/cards/chances';
export { longCampaign } from '../table/campaign';
export { edit, roll, sit } from '../table/sit';
