import { expect, onTestFinished, test } from 'vitest';
import { showApp } from '../../app/show-app';
import { sit } from '../../table/sit';

const iPhone = (version, standalone) => ({
  userAgent: `Mozilla/5.0 (iPhone; CPU iPhone OS ${version} like Mac OS X)`,
  maxTouchPoints: 5,
  standalone,
});
const iPad = { ...iPhone('', true), userAgent: 'Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) Version/17.6' };

test.each([
  ['a laptop', { userAgent: 'Mozilla/5.0 (X11; Linux x86_64)' }, [false, true, false]],
  ['Android', { userAgent: 'Mozilla/5.0 (Linux; Android 10; K)' }, [true, true, false]],
  ['Safari on iOS 18.3', iPhone('18_3', false), [true, true, true]],
  ['the app on iOS 18.3', iPhone('18_3', true), [true, false, true]],
  ['the app on iOS 18.4', iPhone('18_4', true), [true, true, true]],
  ['the app on an iPad with 17.6', iPad, [true, false, true]],
])('a GM on %s is told what it cannot do', async (_, browser, [freezes, staysAwake, isIos]) => {
  for (const [key, value] of Object.entries({ ...browser, wakeLock: { request: async () => null } })) {
    Object.defineProperty(navigator, key, { value, configurable: true });
    onTestFinished(() => void delete navigator[key]);
  }
  const gm = await showApp({ records: sit('dice').records });
  await gm.tap('Menu');
  expect(gm.text().includes('Keep the screen awake')).toBe(staysAwake);
  await gm.tap('Close', 'Invite players');
  expect(gm.text().includes('Keep Saga Table in front')).toBe(freezes);
  expect(gm.text().includes('turn off auto-lock')).toBe(!staysAwake);
  await gm.tap('Link directly');
  expect(gm.text().includes('that is the hotspot may not link')).toBe(isIos);
});
