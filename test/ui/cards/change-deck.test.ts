import { expect, test } from 'vitest';
import { showApp } from '../../app/show-app';
import { edit, sit } from '../../table/sit';

test('a change back restores names, suits and earlier values, and follows a choice to replace one', async () => {
  const at = sit('cards')
    .send({ type: 'renameAttribute', attributeId: 'physique', name: 'Brawn' })
    .send({ type: 'renameAttribute', attributeId: 'intellect', name: 'Wits' })
    .send({ type: 'setSuit', attributeId: 'physique', suit: 'hearts' });
  const [attributes, scores] = [at.table.attributes, at.sheet('isolde').attributes.map(({ value }) => value)];
  at.send({ type: 'changeDeck', deck: 'superhero', mapping: [] })
    .send(edit('isolde', 'value', 12, 'attributes', 'willpower'))
    .send(edit('isolde', 'value', 11, 'attributes', 'agility'));
  expect(at.table.attributes.map(({ name }) => name)).toEqual(['Strength', 'Agility', 'Wits', 'Willpower']);

  const gm = await showApp({ records: at.records });
  await gm.tap('Menu', 'Table settings');
  await gm.select('Deck', 'playing');
  expect(gm.field('Coordination from')).toHaveDisplayValue('Earlier value');
  await gm.select('Brawn from', 'Willpower');
  await gm.select('Essence from', 'Agility');
  await gm.select('Essence from', 'Earlier value');
  await gm.tap('Change deck and deal');
  expect(gm.view().attributes).toEqual(attributes);
  expect(
    gm
      .sheetOf('isolde')
      .attributes.slice(0, 4)
      .map(({ value }) => value),
  ).toEqual([12, ...scores.slice(1)]);
});
