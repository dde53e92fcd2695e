import { expect, test } from 'vitest';
import { FRAME_BYTES } from '../../../src/link/protocol/envelope';
import { settle, wires } from './wires';

function listening() {
  const { pipes, ...net } = wires();
  const heard = [];
  pipes[1].listen({ receive: (text) => heard.push(text), tooLong: () => heard.push(null), change() {} });
  return { ...net, from: pipes[0], heard };
}

test('messages of any length arrive whole and in order, though a frame ends inside a character', async () => {
  const { from, heard } = listening();
  const texts = [0, 1, 16_382, 16_383, 16_384, 32_766].flatMap((length) => [
    'a'.repeat(length),
    `${'a'.repeat(length)}🎲é`,
  ]);
  texts.forEach(from.send);
  await settle();
  expect(heard).toEqual(texts);
});

test('more than the browser’s buffer holds waits out a gap', async () => {
  const { from, heard, gap, mend } = listening();
  const texts = [...'abcdefgh'].map((letter) => letter.repeat(FRAME_BYTES));
  gap([]);
  texts.forEach(from.send);
  await settle();
  expect(heard).toHaveLength(0);
  mend();
  await settle();
  expect(heard.map((text, index) => text === texts[index])).toEqual(texts.map(() => true));
});

test('a message past the limit is not kept, and the next one is', async () => {
  const { from, heard } = listening();
  ['a'.repeat(FRAME_BYTES + 2), 'next'].forEach(from.send);
  await settle();
  expect(heard).toEqual([null, 'next']);
});

test('a pipe that nobody reads is closed, and does not grow for ever', () => {
  const { from, gap } = listening();
  gap([]);
  for (let sent = 0; sent < 33; sent++) from.send('a'.repeat(FRAME_BYTES));
  expect(from.state()).toBe('closed');
});
