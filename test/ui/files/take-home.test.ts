import { expect, test } from 'vitest';
import { characterFile } from '../../../src/storage/files/file-format';
import { takeHomePage } from '../../../src/storage/files/take-home-page';
import { previewFile } from '../../../src/store/library/preview';
import { Evening } from '../../../src/store/table/sessions';
import { byId } from '../../../src/table/model/ids';
import { refusalText } from '../../../src/table/model/refusal';
import { seatGuest } from '../../app/guests';
import { settle } from '../../app/settle';
import { showApp } from '../../app/show-app';
import { jpeg, portrait } from '../../table/pictures';
import { AWKWARD, roll, sit } from '../../table/sit';
import { until } from '../../until';

const LAN = 'http://192.168.1.7:7242';
const TAKE = 'Take my sheet home';
const NAME = `${AWKWARD} "$1&amp;</title> 5`;
const PROSE = [
  '# A heading',
  '</p><script>alert(1)</script><img src="https://example.org/a">',
  '<meta name="saga-table-character" content="AAAA">',
  '{"app": "saga-table"} #/character/abc שלום',
].join('\n');

const parsed = (page) => new DOMParser().parseFromString(page, 'text/html');
const end = async (gm, session) => {
  await gm.get(Evening).end({ session, recap: 'We paid the toll.', experience: 0, awardedIds: [], rested: false });
  await settle();
};

function awkward(game, id) {
  const { table, sheets } = sit(game).records;
  const sheet = { ...structuredClone(byId(sheets, id)), name: NAME, concept: NAME, notes: PROSE, spent: 9 };
  const rows = Object.values(sheet).filter(Array.isArray).flat();
  for (const [at, row] of rows.entries()) Object.assign(row, { name: NAME, description: `${PROSE} (${at})` });
  const trumps = (table.attributes ?? []).map((each) => ({ ...each, name: NAME }));
  return { rows, character: { sheet, wounds: game === 'cards' ? 2 : 0, trumps, portrait: jpeg(id) } };
}

test.each([
  ['dice', 'wren'],
  ['cards', 'isolde'],
])('%s: awkward text stays text in the page, which reads back exactly', async (game, id) => {
  const { rows, character } = awkward(game, id);
  const page = takeHomePage(character, { kind: 'recap', session: 3, text: PROSE });
  for (const source of [page, new Blob([`\ufeff${page.replaceAll('\n', '\r\n')}`])])
    expect(await previewFile(source)).toEqual(characterFile(character));

  const shown = parsed(page);
  const texts = (selector) => [...shown.querySelectorAll(selector)].map((each) => each.textContent);
  expect(texts('h1')).toEqual([NAME]);
  expect(new Set(texts('bdi'))).toEqual(new Set([NAME]));
  expect(texts('li p').sort()).toEqual(rows.map(({ description }) => description).sort());
  expect(texts('.recap p')).toEqual(PROSE.split('\n'));
  expect(texts('li')).toContain('Experience spent 9');
  expect(texts('li').includes('Wounds 2')).toBe(game === 'cards');
  expect([...shown.querySelectorAll('script, [href], [src]')].map((each) => each.getAttribute('src'))).toEqual([
    character.portrait,
  ]);
});

test('a page that is cut off or damaged in its data is refused', async () => {
  const page = takeHomePage(awkward('dice', 'wren').character);
  for (const broken of [page.slice(0, 900), `${page.slice(0, 900)}!${page.slice(900)}`])
    expect(refusalText((await previewFile(broken)).refusal)).toContain('cut off or damaged');
});

test('on plain http a linked player takes their sheet home, and the GM saves the others', async () => {
  const at = sit('dice').send(portrait('wren'));
  const gm = await showApp({ records: at.send(roll('wren', 'stealth', {}, { secret: true })).records });
  const ana = await seatGuest(gm, 'wren', { open: showApp, origin: LAN });
  expect(ana.all('button', TAKE)).toEqual([]);
  await gm.tap('Menu', 'End the session');
  await gm.fill(/^Recap/, 'We paid the toll.');
  await gm.dialog().tap('End the session');

  await until(() => expect(gm.in('group', 'Sheets to take home').texts('button')).toEqual(['Bram Hollis']));
  const bram = await gm.download('Save the sheet of Bram Hollis');
  expect(bram).toContain('We paid the toll.');
  expect((await previewFile(bram)).sheet).toEqual(gm.sheetOf('bram'));

  const file = await ana.download(TAKE);
  expect(ana.downloads).toMatchObject([{ name: 'Wren-Ashdown.html' }]);
  expect(parsed(file).body.textContent).toMatch(/Experience 1.*Last time, in session 1We paid the toll/s);
  expect(await previewFile(file)).toMatchObject({ sheet: gm.sheetOf('wren'), portrait: jpeg('wren') });
  expect(ana.all('button', TAKE)).toEqual([]);
});

test('Bring a character seats the page’s hero, with wounds and spent experience', async () => {
  const { character } = awkward('cards', 'isolde');
  const gm = await showApp({ records: sit('cards').records });
  const ana = await seatGuest(gm, null, { open: showApp });
  await ana.tap('Bring a character');
  await ana.chooseFile(takeHomePage(character), 'Isolde.html');
  await ana.tap('Bring to the table');
  const id = await until(() => {
    expect(ana.view().seat.characterId).not.toBeNull();
    return ana.view().seat.characterId;
  });
  const [{ table, sheets }] = await gm.stored();
  expect(byId(sheets, id)).toMatchObject({ name: NAME, notes: PROSE, spent: 9, weapons: character.sheet.weapons });
  expect(byId(table.hands, id).wounds).toBe(2);
});

test('Not now lasts until the next recap, and https or the shared screen gets no offer', async () => {
  const gm = await showApp({ records: sit('cards').records });
  let ana = await seatGuest(gm, 'isolde', { open: showApp, origin: LAN });
  const others = [
    await seatGuest(gm, 'tobias', { open: showApp, origin: 'https://example.org' }),
    await seatGuest(gm, 'screen', { open: showApp, origin: LAN }),
  ];
  await end(gm, 1);
  await ana.tap('Not now');
  ana = await ana.reload();
  await until(() => expect(ana.text()).toContain('We paid the toll.'));
  for (const app of [ana, ...others]) expect(app.all('button', TAKE)).toEqual([]);
  await end(gm, 2);
  expect(await ana.download(TAKE)).toContain('Last time, in session 2');
});
