import { spawnSync } from 'node:child_process';
import { build, install, run } from './setup.js';

install();
build();

if (process.argv[2] === 'long') {
  run('npx vitest run --tags-filter long');
  run('npx playwright test --project long');

  // WebRTC uses every network that it finds, so its tests skip themselves except where loopback is the only one.
  const alone = (/** @type {string} */ command) => `unshare -rn sh -c 'ip link set lo up && ${command}'`;
  if (spawnSync(alone('true'), { shell: true, stdio: 'ignore' }).status === 0)
    run(alone('npx playwright test --project direct'), { OWN_NETWORK: '1' });
  else console.log('No network namespace can be made here, so Link directly was not tested in a browser.');
} else {
  run('npx vitest run --tags-filter "not long"');
  run('npx playwright test --project quick');
}
