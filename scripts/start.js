import { build, install } from './setup.js';

// PowerShell drops a bare `--`, and npm then keeps the options for itself. Starting without them could put the server on
// the network, or on plain http. npm has a `cert` and a `key` of its own, which are PEM text.
const kept = ['port', 'host', 'cert', 'key', 'redis'].find((name) =>
  /^(?!-----)./.test(process.env[`npm_config_${name}`] ?? ''),
);
if (kept) {
  console.error(
    `saga-table: npm kept --${kept} for itself. Put "--", with its quotes, before the options: npm start "--" --${kept} …`,
  );
  process.exit(1);
}

install();
build();
await import('../bin/saga-table.js');
