import { expect, test } from 'vitest';
import { seatGuest } from '../../app/guests';
import { showScene } from '../../app/scene';
import { showApp } from '../../app/show-app';
import { sit } from '../../table/sit';

const TEN = 'Swordplay Riding Climbing Stealth Lore Haggling Tracking Healing Cooking Singing'.split(' ');
const named = (rows, name) => rows.find((row) => row.name === name);
const newest = (app) => app.sheetOf(app.view().roster.at(-1).id);

async function tapAndFill(app, name, text) {
  await app.check(name);
  await app.fill(name, text);
}

/** Counts every click, also one into a field. */
function countTaps(app) {
  const count = { taps: 0 };
  app.body.addEventListener('click', () => count.taps++, true);
  return count;
}

test('a dice hero with ten skills, a weapon and armour takes 25 taps or fewer', async () => {
  const [gm] = await showScene('dice');
  const count = countTaps(gm);
  await gm.tap('Make a character', 'Blank sheet');
  await tapAndFill(gm, 'Name', 'Ysolde');
  await gm.tap(gm.in('group', 'Might').field('Attribute name'));
  await gm.type('{Enter}Might d8{Enter}Agility d10{Enter}Wits d4{Enter}Presence d12{Enter}');
  await gm.tap('Add skill');
  await gm.type(TEN.map((name) => `${name} 4 Agility{Enter}`).join(''));
  await gm.tap('Add modifier');
  await gm.type('Sabre +2d6 Swordplay{Enter}Mail +1d6');
  await gm.tap('Done');
  const { attributes, skills, modifiers } = newest(gm);
  expect(attributes.map(({ die }) => die)).toEqual([8, 10, 4, 12]);
  expect(skills.slice(4)).toMatchObject(TEN.map((name) => ({ name, rank: 4, attributeId: 'agility' })));
  expect(modifiers).toMatchObject([
    { name: 'Sabre', source: 'weapon', amount: 2, skillIds: [named(skills, 'Swordplay').id] },
    { name: 'Mail', source: 'armour', skillIds: ['dodge'] },
  ]);
  expect(count.taps).toBe(7);
}, 60_000);

test('a card hero with ten skills, a weapon and armour takes 25 taps or fewer', async () => {
  const [gm] = await showScene('cards');
  const count = countTaps(gm);
  await gm.tap('Make a character', 'Blank sheet');
  await tapAndFill(gm, 'Name', 'Ysolde');
  for (const { name } of gm.view().attributes) await tapAndFill(gm, name, '7');
  await gm.tap('Add skill');
  await gm.type(TEN.map((name) => `${name}{Enter}`).join(''));
  await gm.tap('Add weapon');
  await gm.type('Longbow +6 ranged Tracking');
  await gm.tap('Add armour');
  await gm.type('Leather -2{Enter}');
  await gm.tap('Done');
  const { attributes, skills, weapons, armour } = newest(gm);
  expect(attributes.map(({ value }) => value)).toEqual([7, 7, 7, 7]);
  expect(skills.slice(1).map(({ name }) => name)).toEqual(TEN);
  expect(weapons).toMatchObject([{ name: 'Longbow', damage: 6, ranged: true, skillId: named(skills, 'Tracking').id }]);
  expect(armour).toMatchObject([{ name: 'Leather', protection: -2 }]);
  expect(count.taps).toBe(11);
}, 60_000);

test('on a phone a line fills a row, a bad one is pointed out, and renaming sets no rank', async () => {
  const [gm, phone] = await showScene('dice', 'wren');
  await phone.tap('Edit', 'Add skill');
  await phone.type('Juggling 3 Wits{Enter}Rowing 2 Mihgt{Enter}');
  expect(phone.toast().text).toContain('“Rowing 2 Mihgt” was taken as a name');
  await phone.in('group', 'Juggling').fill('Skill name', 'Area 51');
  await phone.tap('Done');
  expect(gm.sheetOf('wren').skills.slice(-2)).toMatchObject([
    { name: 'Area 51', rank: 3, attributeId: 'wits' },
    { name: 'Rowing 2 Mihgt', rank: 1 },
  ]);
});

test.each([
  ['dice', 'wren'],
  ['cards', 'isolde'],
])('%s: the GM is suggested every skill, and a player no NPC’s', async (game, id) => {
  const at = sit(game);
  const [, hero, npc] = at.records.sheets;
  hero.skills[0].name = 'Whistling';
  npc.skills.push({ ...hero.skills[0], id: 'lurking', name: 'Lurking' });
  const suggested = (app) =>
    [...document.getElementById(app.all('field', 'Skill name')[0].getAttribute('list')).children].map(
      ({ value }) => value,
    );
  const [gm, phone] = await showScene(at, id);
  for (const app of [gm, phone]) {
    await app.tap('Edit');
    await app.tap(app.all('field', 'Skill name')[0]);
  }
  expect(suggested(gm)).toEqual(expect.arrayContaining(['Whistling', 'Lurking']));
  expect(suggested(phone)).toContain('Whistling');
  expect(suggested(phone)).not.toContain('Lurking');
  expect(suggested(phone)).not.toContain(at.sheet(id).skills[0].name);
});

test.each([
  ['dice', 'Might d12', { die: 12 }],
  ['cards', 'Physique 9', { value: 9 }],
])('%s: new characters start from the template, also a guest’s', async (game, line, score) => {
  const [gm] = await showScene(game);
  await gm.tap('Roster', 'Template');
  for (const [list, typed] of [
    ['attributes', line],
    ['skills', 'Sailing'],
    ['counters', 'Luck 3/5'],
  ]) {
    await gm.fill(`Add or change ${list}`, typed);
    await gm.type('{Enter}');
  }
  await gm.tap('Remove Experience', 'Save template', 'Make a character', 'Blank sheet');
  const guest = await seatGuest(gm, null, { open: showApp });
  await guest.tap('Make a character', 'Blank sheet');
  for (const sheet of [gm.sheetOf(gm.view().roster.at(-2).id), newest(guest)]) {
    expect(sheet.attributes).toContainEqual(expect.objectContaining(score));
    expect(sheet.skills.at(-1).name).toBe('Sailing');
    expect(sheet.counters.at(-1)).toMatchObject({ name: 'Luck', value: 3, max: 5 });
    expect(named(sheet.counters, 'Experience')).toBeUndefined();
  }
  await gm.tap('Roster', 'Template', 'Use the standard');
  expect(gm.view().template).toBeNull();
  await gm.tap('Undo');
  expect(gm.view().template.skills.at(-1).name).toBe('Sailing');
});

test('a template filled from a character takes no name, notes or arms', async () => {
  const [gm] = await showScene('dice');
  await gm.tap('Roster', 'Template');
  await gm.select('Fill from a character', 'Wren Ashdown');
  await gm.tap('Save template');
  expect(Object.keys(gm.view().template).sort()).toEqual(['attributes', 'counters', 'healthId', 'skills']);
  expect(gm.view().template.skills).toEqual(gm.sheetOf('wren').skills);
});

test('no NPC can fill the template, which players read', async () => {
  const [gm] = await showScene('dice');
  await gm.tap('Roster', 'Template');
  const heroes = gm.view().roster.filter(({ npc }) => !npc);
  expect([...gm.field('Fill from a character').options].map(({ textContent }) => textContent)).toEqual([
    'Choose…',
    ...heroes.map(({ name }) => name),
  ]);
});

test('rows typed into the template outlast its dialog, until they are saved or discarded', async () => {
  const [gm] = await showScene('dice');
  const add = async (line) => {
    await gm.fill('Add or change skills', line);
    await gm.type('{Enter}');
  };
  await gm.tap('Roster', 'Template');
  await add('Sailing');
  await gm.tap('Close');
  expect(gm.view().template).toBeNull();
  await gm.tap('Template', 'Save template', 'Template');
  await add('Juggling');
  await gm.tap('Discard changes', 'Save template');
  expect(gm.view().template.skills.at(-1).name).toBe('Sailing');
});
