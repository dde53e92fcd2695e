/** What some phones cannot do. No feature test shows any of it, so it is told from the browser's name. */

type Browser = Navigator & { standalone?: boolean };

/** Only Safari on an iPhone or iPad has both this property and a touch screen. It is true once the app is installed. */
export function isIos({ standalone, maxTouchPoints }: Browser): boolean {
  return standalone !== undefined && maxTouchPoints > 0;
}

/** A phone freezes a hidden page, whatever lock the page holds. */
export function freezesWhenHidden(browser: Browser): boolean {
  return isIos(browser) || browser.userAgent.includes('Android');
}

/** Before iOS 18.4 an installed app is granted a wake lock, and the screen sleeps all the same. */
export function canKeepAwake(browser: Browser): boolean {
  const [, major, minor] = /(?:CPU (?:iPhone )?OS |Version\/)(\d+)[._](\d+)/.exec(browser.userAgent) ?? [];
  const isTooOld = Number(major) * 100 + Number(minor) < 1804;
  return 'wakeLock' in browser && !(isIos(browser) && browser.standalone && isTooOld);
}

/** For another device to say where a table went. */
export function kindOfDevice(browser: Browser): string {
  if (isIos(browser)) return 'an iPhone or iPad';
  return browser.userAgent.includes('Android') ? 'an Android device' : 'a computer';
}
