import { cpus } from 'node:os';
import { build, install, run } from './setup.js';

const PARTS = [
  'rules',
  'load',
  'start',
  'story',
  'taps',
  'screens',
  'scene',
  'fight',
  'forecast',
  'scale',
  'paste',
  'pages',
  'portraits',
  'long-work',
  'move',
  'link',
  'full-table',
  'relay',
  'redis',
];
const asked = process.argv.slice(2);
if (asked.some((part) => !PARTS.includes(part))) {
  console.error(`The benchmark's parts are: ${PARTS.join(', ')}.`);
  process.exit(1);
}

install();
install('test/bench');
build();
console.log(`${cpus().length} cores of ${cpus()[0].model}, Node ${process.versions.node}`);
for (const part of asked.length > 0 ? asked : PARTS) run(`node test/bench/${part}.js`, { NODE_ENV: 'production' });
