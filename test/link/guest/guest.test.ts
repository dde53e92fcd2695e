import { expect, test } from 'vitest';
import { improvementsFor } from '../../../src/table/heroes/improvements';
import { purchaseOf } from '../../../src/table/heroes/spend';
import { experienceOf } from '../../../src/table/model/counter';
import { byId } from '../../../src/table/model/ids';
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

test('experience spent while cut off shows at once, and is spent once though the answer is lost', async () => {
  const at = await linkedTable();
  const wren = await at.seat('wren');
  at.transport.cut();
  await until(() => expect(wren.state.online).toBe(false));
  await wren.send({ type: 'count', characterId: 'wren', counterId: 'experience', how: 'to', amount: 7 });
  const { table } = await at.stored();
  const buy = () =>
    wren.send(purchaseOf(wren.ownSheet(), byId(improvementsFor(table, wren.ownSheet()), 'skill:notice')));
  const standing = (sheet) => [experienceOf(sheet).value, sheet.spent, byId(sheet.skills, 'notice').rank];
  const { rank } = byId(wren.ownSheet().skills, 'notice');
  await buy();
  expect(standing(wren.ownSheet())).toEqual([6, 1, rank + 1]);
  at.transport.restore();
  await until(() => expect(wren.state.waitingEdits).toBe(0));

  at.transport.hold('host');
  await buy();
  await until(async () => expect((await at.stored()).entries).toHaveLength(2));
  at.transport.cut();
  at.transport.release();
  at.transport.restore();
  await until(() => expect(wren.state.waitingEdits).toBe(0));
  expect(standing(byId((await at.stored()).sheets, 'wren'))).toEqual([5, 2, rank + 2]);
  expect(standing(wren.ownSheet())).toEqual([5, 2, rank + 2]);
});
