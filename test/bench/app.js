// The parts of the app that the benchmark calls directly. `build.js` compiles them as the release is compiled.
export { joinTable } from '../../src/link/guest/guest';
export { inviteIn } from '../../src/link/protocol/invite';
export { PROTOCOL } from '../../src/link/protocol/messages';
export { sealedGuest } from '../../src/link/seal/sealed-guest';
export { socketTransport } from '../../src/link/transport/socket-transport';
export { DECKS } from '../../src/rules/cards/decks';
export { rollTest, testOdds } from '../../src/rules/index';
export { startServer } from '../../src/server/server';
export { FILE_HEADER } from '../../src/storage/files/file-format';
export { createRandom } from '../../src/storage/random';
export { ladderChances } from '../../src/table/cards/plans/chances';
export { GAMES } from '../../src/table/model/game';
export { patchBetween } from '../../src/table/model/text-patch';
export { memoryCache } from '../link/guest/memory-cache';
export { longCampaign } from '../table/campaign';
export { fighting, recruit } from '../table/fight';
export { commitment, edit, roll, sit } from '../table/sit';
export { bandits } from '../table/text/tables';
