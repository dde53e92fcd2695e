import { existsSync } from 'node:fs';
import { build, install } from './setup.js';

// npm runs this after its own install, before packing, and for an install from git, which may leave the build tools out.
if (!existsSync('node_modules/vite')) install();
build();
