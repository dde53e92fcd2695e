import { defineConfig } from '@playwright/test';
import { launchOptions } from './scripts/chromium.js';

const LONG = ['access.spec.ts', 'durability.spec.ts'];
const DIRECT = 'direct.spec.ts';

export default defineConfig({
  testDir: 'test/e2e',
  projects: [
    { name: 'quick', testIgnore: [...LONG, DIRECT] },
    { name: 'long', testMatch: LONG },
    { name: 'direct', testMatch: DIRECT },
  ],
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 180_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  use: {
    launchOptions: launchOptions(),
    viewport: { width: 1440, height: 900 },
    actionTimeout: 15_000,
    serviceWorkers: 'block',
  },
});
