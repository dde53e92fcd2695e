import { fireEvent } from '@testing-library/dom';
import { expect, onTestFinished, test, vi } from 'vitest';
import { showApp } from '../../app/show-app';
import { sit } from '../../table/sit';

/** Audio as iOS has it: it starts only while a tap is being handled. */
function iosAudio() {
  const seen = { inTap: false, contexts: [], sounds: 0 };
  const { dispatchEvent } = HTMLElement.prototype;
  const spy = vi.spyOn(HTMLElement.prototype, 'dispatchEvent').mockImplementation(function (event) {
    const before = seen.inTap;
    seen.inTap ||= event.type === 'click';
    const result = dispatchEvent.call(this, event);
    seen.inTap = before;
    return result;
  });
  class Node {
    connect = (next) => next;
    start = () => seen.sounds++;
  }
  class AudioContext {
    state = 'suspended';
    constructor() {
      seen.contexts.push(this);
    }
    resume = async () => seen.inTap && (this.state = 'running');
    createBuffer = () => ({ getChannelData: () => [] });
  }
  const stubs = { AudioContext, AudioBufferSourceNode: Node, BiquadFilterNode: Node, GainNode: Node };
  for (const [name, stub] of Object.entries(stubs)) vi.stubGlobal(name, stub);
  onTestFinished(() => {
    spy.mockRestore();
    vi.unstubAllGlobals();
  });
  return seen;
}

test('audio starts inside a tap, only once sounds are on, and again after an interruption', async () => {
  const seen = iosAudio();
  const gm = await showApp({ records: sit('dice').records });
  await gm.tap('Menu');
  expect(seen.contexts).toEqual([]);
  await gm.check('Dice and card sounds');
  await gm.tap('Close');
  expect(seen.contexts).toMatchObject([{ state: 'running' }]);

  seen.contexts[0].state = 'interrupted';
  await gm.tap(/^Notice/, 'Roll');
  expect(seen.contexts).toMatchObject([{ state: 'running' }]);
  expect(seen.sounds).toBeGreaterThan(0);
});

test('a wake lock that was refused or lost is asked for at the next tap, and one that is held is not', async () => {
  const locks = [];
  const request = vi.fn(async () => {
    const lock = { released: false, release: async () => (lock.released = true) };
    locks.push(lock);
    return lock;
  });
  request.mockRejectedValueOnce(new DOMException('No tap', 'NotAllowedError'));
  navigator.wakeLock = { request };
  onTestFinished(() => void delete navigator.wakeLock);
  const released = () => locks.map((lock) => lock.released);

  const gm = await showApp({ records: sit('dice').records });
  expect(request).toHaveBeenCalledOnce();
  await gm.tap(/^Notice/);
  expect(released()).toEqual([false]);
  await gm.tap('Roll');
  expect(released()).toEqual([false]);
  await locks[0].release();
  await gm.tap('Menu');
  expect(released()).toEqual([true, false]);
  await gm.check('Keep the screen awake');
  await gm.tap('Close');
  expect(released()).toEqual([true, true]);
});

test('a tap on the backdrop closes a dialog, and a drag that ends there does not', async () => {
  const gm = await showApp({ records: sit('dice').records });
  await gm.tap('Menu');
  fireEvent.pointerDown(gm.one('heading', 'Menu'));
  fireEvent.pointerUp(gm.one('dialog'));
  expect(gm.all('dialog')).toHaveLength(1);
  await gm.tap(gm.one('dialog'));
  expect(gm.all('dialog')).toHaveLength(0);
});
