import { build, install, run } from './setup.js';

install();
build();
run('npx vitest run');
run('npx playwright test');
