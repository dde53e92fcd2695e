import { DECKS } from '../../../src/rules/cards/decks';
import { type CardSheet, starterCardSheet, type Weapon } from '../../../src/table/cards/model/sheet';

function character(
  id: string,
  name: string,
  concept: string,
  scores: number[],
  skills: string[],
  rest: Partial<CardSheet>,
): CardSheet {
  const starter = starterCardSheet(id, name, DECKS.playing.attributes);
  return {
    ...starter,
    concept,
    attributes: starter.attributes.map((attribute, index) => ({
      ...attribute,
      value: scores[index] ?? attribute.value,
    })),
    skills: skills.map((skill) => ({ id: skill.toLowerCase(), name: skill })),
    ...rest,
  };
}

function weapon(name: string, damage: number, rest: Partial<Weapon> = {}): Weapon {
  return { id: name.toLowerCase(), name, damage, ranged: false, skillId: null, ...rest };
}

export function sampleCardSheets(): CardSheet[] {
  return [
    character(
      'isolde',
      'Isolde Marsh',
      'Lighthouse keeper who hears the drowned',
      [5, 6, 7, 8],
      ['Sailing', 'Folklore', 'Climbing'],
      {
        gear: [
          { id: 'lantern', name: 'Storm lantern' },
          { id: 'key', name: 'Key to a door she has never found' },
        ],
        weapons: [weapon('Boathook', 2), weapon('Sling', 1, { ranged: true })],
        notes: 'The light went out three nights ago. She did not put it out.',
      },
    ),
    character('tobias', 'Tobias Finch', 'Smuggler with one last debt', [7, 8, 5, 4], ['Brawling', 'Haggling'], {
      edge: 2,
      weapons: [weapon('Cudgel', 2, { skillId: 'brawling' })],
      armour: [{ id: 'coat', name: 'Oilskin coat', protection: 1 }],
    }),
    character('ferryman', 'The Ferryman', 'Takes any coin but silver', [8, 4, 6, 9], [], {
      gear: [],
      weapons: [weapon('Oar', 1)],
    }),
    character('wight', 'Wight', 'Rowed out, and came back on foot', [4, 3, 1, 2], [], { gear: [] }),
  ];
}
