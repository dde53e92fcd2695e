import { expect, test } from 'vitest';
import { DECKS } from '../../../src/rules/cards/decks';
import { Address } from '../../../src/store/device/address';
import { previewFile } from '../../../src/store/library/preview';
import { Hosting } from '../../../src/store/link/hosting';
import { SeatList } from '../../../src/store/link/seat-list';
import { Sheets } from '../../../src/store/table/sheets';
import { scoreOf } from '../../../src/table/cards/model/sheet';
import { byId } from '../../../src/table/model/ids';
import { seatGuest } from '../../app/guests';
import { showApp } from '../../app/show-app';
import { fixtureText } from '../../fixtures/format-1';
import { sit } from '../../table/sit';
import { until } from '../../until';

const PASTE = 'Or paste a file’s text, or a character link';
const LAN = ['http://192.168.1.7:7242', 'http://10.0.0.7:7242'];

/** A Fantasy table whose Isolde has eight different scores and two wounds, and whose Agility has another suit. */
function fantasy() {
  const at = sit('cards');
  at.send({ type: 'changeDeck', deck: 'fantasy', mapping: [] });
  at.send({ type: 'setSuit', attributeId: 'agility', suit: DECKS.fantasy.attributes[3].suit });
  const records = structuredClone(at.records);
  byId(records.sheets, 'isolde')
    .attributes.slice(0, 8)
    .forEach((attribute, index) => (attribute.value = index + 2));
  const hand = byId(records.table.hands, 'isolde');
  hand.wounds = 2;
  records.table.discard.push(...hand.cards.splice(0, 2));
  return records;
}

function expectWhole({ table, sheets: [sheet] }) {
  expect(table).toMatchObject({ deck: 'fantasy', attributes: fantasy().table.attributes });
  expect(table.attributes.map(({ id }) => scoreOf(sheet, id))).toEqual([2, 3, 4, 5, 6, 7, 8, 9]);
  expect(table.hands).toMatchObject([{ wounds: 2, cards: { length: sheet.handSize - 2 } }]);
}

async function exported(options) {
  const gm = await showApp({ records: fantasy(), ...options });
  const file = await gm.download('Menu', 'Export character', 'Save as a file');
  return { gm, file, link: await until(() => gm.field('Character link').value) };
}

async function importing(text) {
  const gm = await showApp({ records: sit('cards').records });
  await gm.tap('Menu', 'Import');
  await gm.fill(PASTE, text);
  return gm;
}

test.each(['file', 'link'])(
  'a Fantasy hero’s %s makes a new table whole, while another card table is open',
  async (form) => {
    const gm = await importing((await exported())[form]);
    await gm.select('Into', 'A new table');
    await gm.tap('Import character');
    expectWhole((await gm.stored()).find(({ table }) => table.id === gm.view().id));
  },
);

test('wounds come along to a table that exists', async () => {
  const gm = await importing((await exported()).file);
  await gm.tap('Import character');
  expect(gm.view().hands.at(-1)).toMatchObject({ wounds: 2, cards: { length: gm.view().hands.at(-1).size - 2 } });
});

test('a trump suit that the deck lacks is refused by name', async () => {
  const file = await previewFile((await exported()).file);
  file.trumps[0].suit = 'cups';
  const gm = await importing(JSON.stringify(file));
  await gm.select('Into', 'A new table');
  await gm.tap('Import character');
  expect(gm.toast().text).toContain('Agility, “cups”');
  expect(await gm.stored()).toHaveLength(1);
});

test.each(['card-character.json', 'card-character-link.txt'])(
  '%s of format 1 makes a table, unwounded',
  async (name) => {
    const gm = await importing(fixtureText(name));
    await gm.select('Into', 'A new table');
    await gm.tap('Import character');
    expect(gm.view().hands).toMatchObject([{ wounds: 0 }]);
  },
);

test('a link made on localhost has the laptop’s network address, or says that it has none', async () => {
  const prepare = (page) => (page.fetch = async () => ({ json: async () => ({ relay: true, addresses: LAN }) }));
  const { gm, link } = await exported({ prepare });
  expect(link.split('/#')[0]).toBe(LAN[0]);
  await gm.select('This device’s address', LAN[1]);
  await until(() => expect(gm.field('Character link').value.split('/#')[0]).toBe(LAN[1]));
  expect((await exported()).gm.dialog().text()).toContain('on this device alone');
  expect((await exported({ prepare, origin: 'https://saga.example' })).link).toMatch(/^https:..saga.example/);
});

test('Copy to my own table keeps wounds and suits, in one table that no later tap replaces', async () => {
  const gm = await showApp({ records: fantasy() });
  const ana = await seatGuest(gm, 'isolde', { open: showApp });
  const { path } = ana.state(Address);
  async function copy() {
    await ana.go(path);
    await ana.tap('Menu', 'Export character', 'Copy to my own table');
    const tables = await ana.stored();
    expect(tables).toMatchObject([{ table: { id: ana.view().id } }]);
    return tables[0];
  }
  const first = await copy();
  expectWhole(first);
  await ana.get(Sheets).edit({ characterId: first.sheets[0].id, row: null }, 'concept', 'Played alone');
  expect((await copy()).sheets).toMatchObject([{ concept: 'Played alone' }]);
  await gm.get(Sheets).edit({ characterId: 'isolde', row: null }, 'concept', 'Grown');
  await copy();
  expect((await copy()).sheets.map(({ concept }) => concept).sort()).toEqual(['Grown', 'Played alone']);
});

test('on plain http a removed player is given a file and a link, which open whole elsewhere', async () => {
  const gm = await showApp({ records: fantasy() });
  const ana = await seatGuest(gm, 'isolde', { open: showApp, origin: LAN[0] });
  await gm.get(SeatList).remove(gm.state(Hosting).seating.guests[0]);
  await gm.stop();
  const file = await ana.download('Menu', 'Export character', 'Save as a file');
  for (const text of [file, await until(() => ana.field('Character link').value)]) {
    const elsewhere = await showApp();
    await elsewhere.tap('Import');
    await elsewhere.fill(PASTE, text);
    await elsewhere.tap('Import character');
    expectWhole((await elsewhere.stored())[0]);
  }
});
