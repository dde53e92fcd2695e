import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { openGuestCache } from '../../../src/link/guest/guest-cache';
import { enqueue, markFirstSent } from '../../../src/link/guest/outbox';
import { deviceRecord } from '../../../src/storage/database/device-record';
import { cleanBrowser, command, openDevice } from '../../storage/device';
import { faultyStorage } from '../../storage/faulty';
import { edit } from '../../table/sit';

function openTab(browser) {
  const cache = openGuestCache(deviceRecord(openDevice(browser).database, 'guest'), randomUUID, expect.unreachable);
  const queue = (intent) => {
    const queued = command(intent);
    return cache.update((data) => enqueue(data, queued));
  };
  return { ...cache, queue, note: (text) => queue({ type: 'note', text }) };
}

async function storedIntents(browser) {
  const tab = openTab(browser);
  await tab.refresh();
  return tab.data().outbox.map(({ intent }) => intent.text ?? intent.value);
}

test('two tabs that write at once, and never hear of each other, lose nothing', async () => {
  const browser = cleanBrowser();
  const tabs = [openTab(browser), openTab(browser)];
  const texts = Array.from({ length: 20 }, (_, index) => `Note ${index}`);
  for (let at = 0; at < 20; at += 4)
    await Promise.all(texts.slice(at, at + 4).map((text, index) => tabs[index % 2].note(text)));
  expect((await storedIntents(browser)).sort()).toEqual(texts.sort());
});

test('typing is not joined to a command that another tab has sent meanwhile', async () => {
  const browser = cleanBrowser();
  const [typist, sender] = [openTab(browser), openTab(browser)];
  await typist.queue(edit('wren', 'concept', 'A'));
  await sender.update(markFirstSent);
  await typist.queue(edit('wren', 'concept', 'AB'));
  await typist.queue(edit('wren', 'concept', 'ABC'));
  expect(await storedIntents(browser)).toEqual(['A', 'ABC']);
});

test.each([
  ['a full disk', (storage) => (storage.full = true)],
  ['a connection lost just after the commit', (storage) => storage.lose('saved')],
])('after %s, a change is stored once by the next write', async (_, fail) => {
  const [browser, storage] = [cleanBrowser(), faultyStorage()];
  const tab = openTab(browser);
  await tab.note('One');
  fail(storage);
  expect(await tab.note('Two')).toBe(false);
  expect(tab.data().outbox).toHaveLength(2);
  storage.mend();
  expect(await tab.note('Three')).toBe(true);
  expect(await storedIntents(browser)).toEqual(['One', 'Two', 'Three']);
});
