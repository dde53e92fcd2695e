import { newTable } from '../../../src/table/table';
import { readCharacters } from '../../../src/table/text/read';
import { characterText } from '../../../src/table/text/write';
import { seeded } from '../../seeded';
import { refusalText } from '../../../src/table/model/refusal';

export const TABLES = {
  dice: newTable('dice', 'T', seeded(1)),
  playing: newTable('cards', 'T', seeded(1), 'playing'),
  superhero: newTable('cards', 'T', seeded(1), 'superhero'),
  fantasy: newTable('cards', 'T', seeded(1), 'fantasy'),
};

export function read(game, text) {
  const result = readCharacters(TABLES[game], text);
  if (result.refusal) throw new Error(refusalText(result.refusal));
  return result.characters;
}

/** What was read, as the blocks that Copy as text would write. */
export const blocks = (game, text) => read(game, text).map(({ sheet }) => characterText(TABLES[game], sheet));

/** So many dice characters, as stat blocks. */
export const bandits = (count) =>
  Array.from(
    { length: count },
    (_, index) =>
      `Bandit ${index + 1}\nMight d8, Agility d6, Wits d6, Presence d4\nSkills: Spear 3 (Might), Dodge 2 (Agility, defense), Notice 1\nSpear +1d8, Hide jerkin +1d4 on Dodge\nHealth 8`,
  ).join('\n\n');
