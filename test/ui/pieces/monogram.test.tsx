import { expect, test } from 'vitest';
import { Monogram } from '../../../src/ui/pieces/Monogram';
import { render } from '../../app/render';

test.each([
  ['Wren Ashdown', 'WA'],
  ['The Ferryman', 'F'],
  ['Goblin 12', 'G12'],
  ['Goblin (copy)', 'G'],
  ['Goblin (copy) 2', 'G2'],
  ['Bram Hollis (copy) (copy)', 'BH'],
  ['“Lucky” Jim', 'LJ'],
  ['(unknown)', 'U'],
  ['🎲 李', '🎲李'],
  ['', ''],
])('the monogram of “%s” is “%s”', (name, initials) => {
  expect(render(<Monogram name={name} />).container.firstChild).toHaveAttribute('data-initials', initials);
});
