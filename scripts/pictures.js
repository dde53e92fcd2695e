import { build, install } from './setup.js';

install();
const { chromium } = await import('@playwright/test');
const { launchOptions } = await import('./chromium.js');
const { drawIcons } = await import('./icons.js');

const { takeScreenshots } = await import('./screenshots.js');

const browser = await chromium.launch(launchOptions());
await drawIcons(browser);
build();
await takeScreenshots(browser);
await browser.close();
