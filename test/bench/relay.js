import { serve } from '../../scripts/serve.js';
import { GUESTS, seatTables } from './relay-load.js';
import { heading, row } from './report.js';

const [TABLES, SECONDS] = [500, 20];

const relay = await serve();
const tables = await seatTables(TABLES, [relay]);
const { sent, received, peak } = await tables.play(SECONDS);

heading(`One relay, ${TABLES} tables of ${GUESTS + 1} devices, a command a second at each`, 'Limit, or sent');
row('Peak memory', peak, 300, 'MB', { most: 1 });
row('Updates received', received, sent, '', { least: 1 });
tables.close();
await relay.stop();
