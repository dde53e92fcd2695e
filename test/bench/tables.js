import { readFileSync } from 'node:fs';
import { readAdventure } from '../../src/table/adventure/read';
import { adventureTable } from '../../src/table/setup/adventure-table';
import { seeded } from '../seeded';
import { recruit } from '../table/fight';
import { RULEBOOKS } from '../table/rulebooks';
import { draft, play, roll, sit } from '../table/sit';

const FILES = { dice: 'toll-bridge', cards: 'drowned-light' };
const LARGE = { characters: 499, pages: 200, encounters: 200, fighters: 100 };

/** `rows`, and then numbered copies of `models` up to this length. */
const grown = (rows, length, models, copy) =>
  Array.from({ length }, (_, index) => rows[index] ?? copy(models[index % models.length], index));

/** A sample adventure after 40 tests. A `large` one is filled with copies of its NPCs, pages and encounters. */
export function evening(game, { large = false, fight = false } = {}) {
  const adventure = readAdventure(readFileSync(`src/table/content/adventures/${FILES[game]}.md`, 'utf8'));
  const npcs = adventure.characters.filter(({ npc }) => npc);
  if (large) {
    adventure.characters = grown(adventure.characters, LARGE.characters, npcs, (npc, index) => ({
      ...npc,
      sheet: { ...npc.sheet, id: `extra${index}`, name: `Stranger ${index}` },
    }));
    adventure.pages = grown(adventure.pages, LARGE.pages, adventure.pages, (page, index) => ({
      ...page,
      title: `Scene ${index}`,
      text: `${page.text}\n\nPart ${index}.`,
    }));
    adventure.encounters = grown(adventure.encounters, LARGE.encounters, npcs, (npc, index) => ({
      name: `Trouble ${index}`,
      foes: [recruit(npc.sheet.id, 1 + (index % 7))],
    }));
  }
  const at = sit(game);
  Object.assign(at.records, adventureTable(RULEBOOKS[game], adventure, seeded(1)));

  const heroes = at.table.roster.filter(({ npc }) => !npc);
  for (let count = 0; count < 40; count++) {
    const { id } = heroes[count % heroes.length];
    if (game === 'dice') at.send(roll(id, at.sheet(id).skills[count % 4].id));
    else
      at.send({
        ...play(id, at.table.attributes[count % 4].id, [], { action: draft(id) }),
        cards: at.hand(id).cards.slice(0, 1),
      });
  }
  if (fight) {
    const foe = at.table.roster.find(({ name }) => name === (game === 'dice' ? 'Goblin' : 'Wight'));
    const recruits = [
      ...heroes.map(({ id }) => recruit(id)),
      recruit(foe.id, large ? LARGE.fighters - heroes.length : 3),
    ];
    // No damage, so that the same fighters stand throughout.
    if (game === 'dice') at.table.damageRule = 'none';
    at.send({ type: 'startFight', fightId: 'fight', recruits, follow: false, realDice: false });
  }
  return at.records;
}
