import { readFileSync } from 'node:fs';
import { openDB } from 'idb';
import { expect, test } from 'vitest';
import * as v from 'valibot';
import { Seating } from '../../src/link/seating';
import { textOfLink } from '../../src/storage/character-link';
import { parseFile } from '../../src/storage/file-format';
import { cleanDevice } from './device';

// Users hold data in this format. The fixtures never change: a later format adds its own, and a migration.
const text = (name) => readFileSync(`test/fixtures/format-1/${name}`, 'utf8');
const json = (name) => JSON.parse(text(name));

test.each(['backup.json', 'dice-character.json', 'card-character.json'])('%s opens whole', (name) => {
  expect(parseFile(text(name))).toEqual(json(name));
});

test('a character link opens whole', async () => {
  expect(parseFile(await textOfLink(text('character-link.txt')))).toEqual(json('dice-character.json'));
});

test('a database opens whole, and play goes on in it', async () => {
  const device = await cleanDevice();
  const { name, version, stores } = json('database.json');
  const old = await openDB(name, version, {
    upgrade(created) {
      for (const [store, records] of Object.entries(stores)) {
        const target = created.createObjectStore(store);
        for (const [key, value] of records) target.put(value, key);
      }
    },
  });
  old.close();

  expect(await device.readBackup(null)).toEqual(json('backup.json'));
  expect(v.is(Seating, await (await device.database()).get('device', stores.device[0][0]))).toBe(true);
  for (const [id] of stores.tables)
    expect(await (await device.openTab(id)).send({ type: 'note', text: 'Still here' })).toBeNull();
  expect(device.troubles).toEqual([]);
});
