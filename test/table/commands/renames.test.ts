import { expect, test } from 'vitest';
import { edit, player, sit } from '../sit';

test('a renaming keeps the name that it started from, and none that were typed on the way', () => {
  const at = sit('dice');
  for (const name of ['Bridge', 'B', 'Old', 'Old Moss']) at.send(edit('troll', 'name', name));
  expect(at.view().gm.formerNames).toEqual([{ id: 'troll', name: 'Bridge Troll' }]);
  expect(JSON.stringify(at.view(player('wren')))).not.toContain('Troll');
});
