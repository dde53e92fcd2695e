import { expect, onTestFinished, vi } from 'vitest';
import { until } from '../until';
import { settle } from './settle';

/** Stands in for the QR reader, so that a test can hold codes up to it. `test/e2e` runs the real one. */
export function fakeCamera({ allowed = true } = {}) {
  const running = new Set();
  class Reader {
    constructor(_, onDecode) {
      this.onDecode = onDecode;
    }
    async start() {
      if (!allowed) throw new Error('Camera not found.');
      running.add(this);
    }
    destroy() {
      running.delete(this);
    }
  }
  vi.doMock('qr-scanner', () => ({ default: Reader }));
  Object.defineProperty(navigator, 'mediaDevices', { configurable: true, value: {} });
  onTestFinished(() => void delete navigator.mediaDevices);
  return {
    isOn: () => running.size > 0,
    async see(data) {
      await until(() => expect(running.size).toBeGreaterThan(0));
      for (const reader of running) reader.onDecode({ data });
      await settle();
    },
  };
}
