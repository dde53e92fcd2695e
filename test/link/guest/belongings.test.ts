import { expect, test } from 'vitest';
import { readBelongings } from '../../../src/link/guest/belongings';
import { openShelf } from '../../../src/link/guest/shelf';
import { RELOAD_NOTICE } from '../../../src/link/protocol/reload-notice';
import { byId } from '../../../src/table/model/ids';
import { storageOver } from '../../app/page';
import { contentOf, fixtureJson, fixtureText } from '../../fixtures/format-1';
import { readWhole } from '../../storage/files/whole';
import { until } from '../../until';
import { guestWith, linkedTable } from '../linked-table';

const old = fixtureJson('guest-belongings.json');
const opened = readBelongings(fixtureText('guest-belongings.json'));
const readWith = (change) => readBelongings(JSON.stringify({ ...old, ...change }));

test('belongings of format 1 open whole, and are kept whole', () => {
  expect(opened).toMatchObject(contentOf(old));
  const storage = storageOver(new Map([['saga-table:seat:room', fixtureText('guest-belongings.json')]]));
  const open = () => openShelf(() => storage, 'room', expect.unreachable);
  const shelf = open();
  expect(shelf.save(shelf.read())).toBe(true);
  expect(JSON.parse(storage.getItem(shelf.key)).format).toBe(2);
  expect(open().read()).toEqual(opened);
});

test('edits that waited in format 1 arrive, from the same seat', async () => {
  const [[, seating]] = fixtureJson('mid-play-database.json').stores.device;
  const records = (await readWhole(fixtureText('mid-play-backup.json'))).tables.find(
    ({ table }) => table.id === old.view.id,
  );
  const at = await linkedTable({ records, seating });
  const guest = guestWith(at.transport, { ...at.invite, code: seating.code }, opened);
  await until(() => expect(guest.state).toMatchObject({ standing: 'seated', online: true, waitingEdits: 0 }));
  const { concept, gear } = byId((await at.stored()).sheets, 'wren');
  const added = old.outbox.find(({ intent }) => intent.type === 'addRow').intent.row;
  expect(concept).toBe('Written while away');
  expect(gear.map(({ id }) => id)).toEqual(['letter', added.id]);
});

test('a damaged part costs nothing else', () => {
  expect(readWith({ view: { game: 'chess' }, entries: 'lost', outbox: [7, ...old.outbox] })).toEqual({
    ...opened,
    view: null,
    entries: [],
  });
});

test('the notice to reload is not taken for the table', () => {
  expect(readWith({ view: RELOAD_NOTICE.view })).toEqual({ ...opened, view: null });
});

test.each([null, '', '{"self":', '[]', '{"self":{"token":"short"}}'])('%j holds no seat', (text) => {
  expect(readBelongings(text)).toBeNull();
});
