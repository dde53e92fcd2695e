import { build, install } from './setup.js';

install();
build();
await import('../bin/saga-table.js');
