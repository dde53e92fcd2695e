import { useState } from 'react';
import { expect, test, vi } from 'vitest';
import { Form, Submit } from '../../../src/ui/controls/Form';
import { NumberField } from '../../../src/ui/controls/NumberField';
import { showPart } from '../../app/show-app';

function Damage({ deal }) {
  const [damage, setDamage] = useState(13);
  return (
    <Form onSubmit={() => deal(damage)}>
      <NumberField label="Damage" value={damage} min={1} max={200} onChange={setDamage} />
      <Submit>Deal</Submit>
    </Form>
  );
}

test('a refused number stops its form, by Enter or by the button, until it is corrected', async () => {
  const deal = vi.fn();
  const app = await showPart(<Damage deal={deal} />);
  await app.fill('Damage', '');
  await app.type('250{Enter}');
  await app.tap('Deal', 'Deal');
  expect(deal).not.toHaveBeenCalled();
  expect(app.field('Damage')).toHaveValue('250');
  expect(app.field('Damage')).toHaveFocus();
  expect(app.toast().text).toBe('Damage must be a whole number from 1 to 200.');
  await app.fill('Damage', '25');
  await app.tap('Deal');
  expect(deal.mock.calls).toEqual([[25]]);
});

test('backspacing 13 away and leaving gives 13', async () => {
  const app = await showPart(<Damage />);
  await app.tap(app.field('Damage'));
  await app.type('{End}{Backspace}{Backspace}{Tab}');
  expect(app.field('Damage')).toHaveValue('13');
});
