import { build, install } from './setup.js';

install();
const { chromium } = await import('@playwright/test');
const { launchOptions } = await import('./chromium.js');
const { drawIcons } = await import('./icons.js');

const browser = await chromium.launch(launchOptions());
await drawIcons(browser);
build();
await browser.close();
