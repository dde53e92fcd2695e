// Linux only: it reads each process's time from /proc.
import { readFileSync } from 'node:fs';
import { serve } from '../../scripts/serve.js';
import { freePort, redisOn } from '../server/redis-server.js';
import { GUESTS, megabytes, seatTables } from './relay-load.js';
import { heading, row, shown } from './report.js';

const [TABLES, SECONDS] = [300, 20];
const PLANNED = 10_000;
/** A table at play sends a command every ten seconds or so; the benchmark's send one a second. */
const PACE = 0.1;
/** The share of a core that a process is planned to use. */
const BUSY = 0.6;

function cpuSeconds({ pid }) {
  const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1].split(' ');
  return (Number(fields[11]) + Number(fields[12])) / 100;
}

const port = await freePort();
const redis = await redisOn(port, (kill) => process.once('exit', kill));
// The third has no devices. Every process is sent every message, and it shows what that alone costs.
const [first, second, bystander] = await Promise.all(
  [1, 2, 3].map(() => serve({ args: ['--redis', `redis://127.0.0.1:${port}`] })),
);
const empty = megabytes(first);
const tables = await seatTables(TABLES, [first, second]);
const processes = [first, second, bystander, redis];
const before = processes.map(cpuSeconds);
const { sent, received, peak } = await tables.play(SECONDS);
const [one, two, overheard, inRedis] = processes.map(
  (each, index) => (cpuSeconds(each) - before[index]) / (TABLES * SECONDS),
);
const own = one + two - 2 * overheard;
const perTable = (peak - 2 * empty) / TABLES;

heading(`Two relays over Redis, ${TABLES} tables of ${GUESTS + 1} devices, a command a second at each`, 'Sent');
row('Updates received', received, sent, '', { least: 1 });
console.log(`
| Cost | Measured |
| --- | --- |
| An empty process | ${shown(empty)} MB |
| A table | ${shown(perTable)} MB |
| A command, in the processes that hold its devices | ${shown(1000 * own)} ms |
| A command, in every process that shares the Redis | ${shown(1000 * overheard)} ms |
| A command, in Redis with three processes | ${shown(1000 * inRedis)} ms |

| Processes on one Redis, a core each | Tables, at a command every ${1 / PACE} s | Memory | Such groups for ${shown(PLANNED)} tables |
| --- | --- | --- | --- |`);
for (const count of [2, 4, 8, 16]) {
  const limits = [
    BUSY / (own / count + overheard) / PACE,
    BUSY / (inRedis * Math.max(1, count / 3)) / PACE,
    (count * 10_000) / (GUESTS + 1),
  ];
  const held = Math.min(...limits);
  console.log(
    `| ${count} | ${shown(held)} | ${shown(count * empty + held * perTable)} MB | ${Math.ceil(PLANNED / held)} |`,
  );
}
tables.close();
await Promise.all([first, second, bystander].map(({ stop }) => stop()));
await redis.stop();
