import { expect, test } from 'vitest';
import { edit, roll } from '../../table/sit';
import { until } from '../../until';
import { linkedTable } from '../linked-table';

test('a roll whose answer is lost is sent again, and applied once', async () => {
  const at = await linkedTable();
  const wren = await at.seat('wren');
  at.transport.hold('host');
  const rolling = wren.send(roll('wren', 'notice'));
  await until(async () => expect((await at.stored()).entries).toHaveLength(1));
  expect(wren.state.waitingEdits).toBe(1);
  at.transport.cut();
  at.transport.release();
  at.transport.restore();
  expect(await rolling).toBeNull();
  expect((await at.stored()).entries).toHaveLength(1);
});

test('an edit made while cut off shows at once, and arrives on return', async () => {
  const at = await linkedTable();
  const wren = await at.seat('wren');
  at.transport.cut();
  await until(() => expect(wren.state.online).toBe(false));
  await wren.send(edit('wren', 'notes', 'Away'));
  expect(wren.ownSheet().notes).toBe('Away');
  at.transport.restore();
  await until(async () => expect((await at.stored()).sheets[0].notes).toBe('Away'));
});
