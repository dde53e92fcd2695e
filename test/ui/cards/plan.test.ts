import { expect, test } from 'vitest';
import { aimAt } from '../../app/fight';
import { resultsOf, showScene, trayOf } from '../../app/scene';
import { published } from '../../table/cards/published';
import { fighting } from '../../table/fight';
import { edit, sit } from '../../table/sit';

const chancesOn = (gm) => gm.in('group', 'Chances against Isolde Marsh').text();

/** The Ferryman's turn, in which a hit on Isolde does 7 damage. She holds three 2s. */
function cornered() {
  const at = sit('cards').send(edit('ferryman', 'value', 6, 'attributes', 'physique'));
  at.send(edit('isolde', 'value', 1, 'attributes', 'coordination'));
  at.stack('isolde', ['spades 2', 'hearts 2', 'clubs 2']);
  const hand = at.hand('isolde');
  at.table.discard.push(...hand.cards.splice(3));
  hand.wounds = 2;
  return fighting(at).next(2);
}

test('the chance to drop counts the defence card and the card drawn after it', async () => {
  const at = cornered();
  // She keeps 2 and 2, so any card up to 4 leaves her no card once she has paid 7.
  const unknown = at.table.draw.map((id) => Number(id.split(':')[2]));
  const chance = Math.round((100 * unknown.filter((value) => value <= 4).length) / unknown.length);
  const [gm] = await showScene(at);
  await aimAt(gm, 'Isolde');
  const figures = `100% to hit 7.0 damage, on average ${chance}% to drop`;
  expect(chancesOn(gm)).toContain(figures);
  await gm.tap('Attack');
  await gm.takeCard('2 of Spades');
  expect(chancesOn(gm)).toContain(figures);
});

test('every term of a target is in the tray and on the result', async () => {
  const at = published('superhero');
  at.set('ferryman', { strength: 5 });
  at.deal(['intellect 3'], ['doom 10']);
  const [gm] = await showScene(fighting(at).next(2));
  await aimAt(gm, 'Isolde');
  const terms = 'Easy 4 + Strength 5 + exchange card 10 = 19';
  expect(chancesOn(gm)).toContain(`must beat ${terms}`);
  await gm.tap('Attack');
  await gm.takeCard('3 of Intellect');
  expect(chancesOn(gm)).toContain(`must beat ${terms}`);
  await gm.tap('Defend');
  expect(gm.stage().text()).toContain(terms);
});

test('with an NPC’s sheet open there is no difficulty to tap, and its attack has the one shown', async () => {
  const [gm] = await showScene(fighting(sit('cards').stack('isolde', ['spades 1'])).next(2));
  await gm.tap('GM panel');
  expect(gm.all('group', 'Difficulty')).toEqual([]);
  expect(trayOf(gm).text()).toContain('The Ferryman cannot act, and takes no difficulty.');
  await aimAt(gm, 'Isolde');
  expect(chancesOn(gm)).toContain('must beat Easy 4 + Physique 8 = 12');
  await gm.tap('Attack');
  await gm.takeCard('1 of Spades');
  await gm.tap('Defend');
  expect(resultsOf(gm)).toMatchObject([{ difficulty: 4 }]);
});

async function mage() {
  const at = published('fantasy');
  at.add('isolde', 'counters', { id: 'sorcery', name: 'Sorcery points', value: 25, max: 25 });
  const ratings = { invocation: 3, range: 2, duration: 2, area: 2, effect: 2 };
  at.add('isolde', 'spells', { name: 'Flame', art: 'sorcery', ...ratings });
  return (await showScene(at))[0];
}

test('a difficulty left over from before a spell does not replace the spell’s own', async () => {
  const gm = await mage();
  await gm.pick('Easy');
  expect(gm.all('button', 'Clear: Easy 4')).toHaveLength(1);
  await gm.tap(/^Flame/);
  expect(gm.all('button', /^Clear/)).toEqual([]);
  await gm.takeCard('');
  await gm.tap('Play');
  expect(resultsOf(gm)).toMatchObject([{ difficulty: 11 }]);
});

test('a difficulty set with the spell ready is for that casting', async () => {
  const gm = await mage();
  await gm.tap(/^Flame/);
  await gm.pick('Daunting');
  expect(gm.all('button', 'Clear: Daunting 16')).toHaveLength(1);
  await gm.takeCard('');
  await gm.tap('Play');
  expect(resultsOf(gm)).toMatchObject([{ difficulty: 16, spell: { name: 'Flame' } }]);
});

test('a waiting opponent counts its score as it is when the card is played', async () => {
  const [gm] = await showScene(sit('cards').stack('isolde', ['spades 1']));
  await gm.tap(/^Physique 5/);
  await gm.pick('Easy');
  await gm.tap('Opponent', 'The Ferryman', 'Oppose');
  await gm.choose('The Ferryman');
  await gm.tap('Edit');
  await gm.fill('Physique', '9');
  await gm.tap('Done');
  await gm.choose('Isolde Marsh');
  expect(gm.all('button', 'Clear: Play with Physique · Easy 4 · Against The Ferryman (+9)')).toHaveLength(1);
  await gm.takeCard('1 of Spades');
  await gm.tap('Play');
  expect(resultsOf(gm)).toMatchObject([{ target: 13 }]);
});
