import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';
import { run } from './setup.js';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];
const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  '/opt/google/chrome/chrome',
  ...[process.env.PROGRAMFILES, process.env['PROGRAMFILES(X86)'], process.env.LOCALAPPDATA].flatMap((folder) =>
    folder ? join(folder, 'Google/Chrome/Application/chrome.exe') : [],
  ),
];

/** Chromium heeds only the last list that it is given, so this one repeats what Playwright turns off. */
const FEATURES_OFF = [
  // Each new window would load two hidden pages for its address bar, at a fifth of the tests' time.
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  'WebUIOmniboxFullPopup',
  'AimEnabled',
  'AvoidCorsURLLoaderRestartOnRedirect',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsFirstBalancedModeAutoEnable',
  'HttpsUpgrades',
  'LensOverlay',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'PreconnectToSearch',
  'SuppressFullscreenFromUnfocusedView',
  'ThirdPartyStoragePartitioning',
];

/**
 * @param {string} name
 * @returns {string | undefined}
 */
export function onPath(name) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return folders.map((folder) => join(folder, name)).find((path) => existsSync(path));
}

/** @returns {string | undefined} */
function find() {
  const given = process.env.CHROMIUM_PATH;
  if (given && !existsSync(given)) throw new Error(`CHROMIUM_PATH names ${given}, which does not exist.`);
  return [given, ...NAMES.map(onPath), ...USUAL_PLACES, chromium.executablePath()].find(
    (path) => path && existsSync(path),
  );
}

/**
 * How Playwright is to start this machine's Chrome or Chromium. If there is none, one is installed.
 * @returns {import('@playwright/test').LaunchOptions}
 */
export function launchOptions() {
  if (!find()) {
    console.log('Installing Chromium…');
    const debian = process.getuid?.() === 0 && onPath('apt-get');
    run(debian ? 'apt-get update -qq && apt-get install -y -qq chromium' : 'npx playwright install chromium');
  }
  return {
    executablePath: find(),
    args: [
      '--disable-quic',
      '--disable-sync',
      `--disable-features=${FEATURES_OFF.join()}`,
      // `table.test` is loopback under a name that is not a secure context, as a laptop's LAN address is not.
      '--host-resolver-rules=MAP table.test 127.0.0.1',
    ],
  };
}
