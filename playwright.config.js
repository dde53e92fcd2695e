import { defineConfig } from '@playwright/test';
import { launchOptions } from './scripts/chromium.js';

const LONG = /@long|(access|durability|scene)\.spec/;
const DIRECT = 'direct.spec.ts';

export default defineConfig({
  testDir: 'test/e2e',
  projects: [
    { name: 'quick', grepInvert: LONG, testIgnore: DIRECT },
    { name: 'long', grep: LONG },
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
