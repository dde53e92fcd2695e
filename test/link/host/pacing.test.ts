import { expect, onTestFinished, test, vi } from 'vitest';
import { settle } from '../../app/settle';
import { linkedTable } from '../linked-table';

const textsIn = ({ updates }) => updates.flatMap(({ entries }) => entries.map(({ text }) => text));
const TEXTS = Array.from({ length: 10 }, (_, index) => `Note ${index}`);

/** The clock then stands still, so whatever waits for a timer stays untold. */
async function stoppedClock(guestCount) {
  const at = await linkedTable();
  const [wren, bram] = [await at.seat('wren'), await at.seat('bram')];
  for (let count = 2; count < guestCount; count++) await at.seat(`guest${count}`);
  await settle();
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });
  onTestFinished(() => vi.useRealTimers());
  return { at, wren, bram };
}

test('at a small table everyone hears of each change with no wait', async () => {
  const { at, wren, bram } = await stoppedClock(2);
  for (const [index, text] of TEXTS.entries()) {
    await wren.send({ type: 'note', text });
    await settle();
    for (const each of [bram, at.gm]) expect(textsIn(each)).toEqual(TEXTS.slice(0, index + 1));
  }
});

test('in a flood the sender hears at once, other guests within 150 ms and the GM within 333, missing nothing', async () => {
  const { at, wren, bram } = await stoppedClock(8);
  for (const text of TEXTS) {
    await wren.send({ type: 'note', text });
    expect(textsIn(wren).at(-1)).toBe(text);
    await settle();
  }
  for (const each of [bram, at.gm]) expect(textsIn(each)).toEqual(TEXTS.slice(0, 3));
  await vi.advanceTimersByTimeAsync(150);
  await settle();
  expect(textsIn(bram)).toEqual(TEXTS);
  await vi.advanceTimersByTimeAsync(333 - 150);
  expect(textsIn(at.gm)).toEqual(TEXTS);
  expect(bram.updates.filter(({ entries }) => entries.length > 0)).toHaveLength(4);
});
