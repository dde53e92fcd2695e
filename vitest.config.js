import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { adventures, markdown } from './scripts/vite-plugins.js';

export default defineConfig({
  plugins: [markdown(), adventures()],
  define: { APP_VERSION: JSON.stringify('test') },
  // Tests run the React that ships, which is also twice as quick.
  oxc: { jsx: { runtime: 'automatic', development: false } },
  test: {
    env: { NODE_ENV: 'production' },
    setupFiles: ['test/setup.ts'],
    testTimeout: 30_000,
    restoreMocks: true,
    // Modules hold no state, so the files of a worker share them.
    isolate: false,
    // One more than the cores, since a worker often waits for a timer or a socket.
    maxWorkers: availableParallelism() + 1,
    tags: [{ name: 'long', description: 'Run by `npm run test:long`.', timeout: 120_000 }],
    projects: [
      { extends: true, test: { name: 'node', include: ['test/**/*.test.ts'], exclude: ['test/ui/**'] } },
      {
        extends: true,
        test: {
          name: 'ui',
          include: ['test/ui/**/*.test.{ts,tsx}'],
          environment: 'happy-dom',
          setupFiles: ['test/app/setup-dom.ts'],
        },
      },
    ],
  },
});
