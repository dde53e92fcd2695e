import { screen } from '@testing-library/dom';
import { userEvent } from '@testing-library/user-event';
import { useState } from 'react';
import { expect, test } from 'vitest';
import { percent } from '../../../src/table/log/phrases';
import { NumberField } from '../../../src/ui/controls/NumberField';
import { TextField } from '../../../src/ui/controls/TextField';
import { showPart } from '../../app/show-app';

function Soft() {
  const [value, setValue] = useState(3);
  return (
    <>
      <NumberField label="Soft" value={value} min={-20} max={20} onChange={setValue} />
      <output>{value}</output>
    </>
  );
}

async function focusedSoft() {
  await showPart(<Soft />);
  const input = screen.getByLabelText('Soft');
  await userEvent.clear(input);
  return { input, saved: () => Number(screen.getByRole('status').textContent) };
}

test.each([
  ['−2', -2],
  ['+2', 2],
  [' 2 ', 2],
  ['-0', 0],
])('pasted “%s” reads as %i', async (text, number) => {
  const { saved } = await focusedSoft();
  await userEvent.paste(text);
  expect(saved()).toBe(number);
});

test.each(['', '-', '2.5', '21'])('“%s” stays while typing, and leaving restores the last good value', async (text) => {
  const { input, saved } = await focusedSoft();
  if (text) await userEvent.keyboard(text);
  expect(input).toHaveValue(text);
  await userEvent.tab();
  expect(input).toHaveValue('3');
  expect(saved()).toBe(3);
});

test('the buttons reach negative numbers without a minus key', async () => {
  const { saved } = await focusedSoft();
  for (let taps = 0; taps < 5; taps++) await userEvent.click(screen.getByRole('button', { name: 'Lower Soft' }));
  expect(saved()).toBe(-2);
});

test('incoming state leaves the focused field alone', async () => {
  const notes = (value) => <TextField label="Notes" value={value} onChange={() => true} />;
  const { rerender } = await showPart(notes('Owes'));
  const input = screen.getByLabelText('Notes');
  await userEvent.type(input, ' a favour');
  rerender(notes('From the GM'));
  expect(input).toHaveValue('Owes a favour');
  await userEvent.tab();
  expect(input).toHaveValue('From the GM');
});

test.each([
  [0, '0%'],
  [1e-30, '<1%'],
  [0.5, '50%'],
  [0.9999, '>99%'],
  [1, '100%'],
])('a chance of %d reads %s', (chance, text) => {
  expect(percent(chance)).toBe(text);
});
