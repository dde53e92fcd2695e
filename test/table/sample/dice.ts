import type { Sides } from '../../../src/rules/dice/die';
import { fullHealth } from '../../../src/table/model/health';
import type { Counter } from '../../../src/table/model/sheet';
import { type DiceSheet, type Modifier, starterDiceSheet } from '../../../src/table/dice/model/sheet';

type SkillRow = [name: string, rank: number, attributeId: string];

function character(
  id: string,
  name: string,
  concept: string,
  dice: Sides[],
  skills: SkillRow[],
  rest: Partial<DiceSheet>,
): DiceSheet {
  const starter = starterDiceSheet(id, name);
  return {
    ...starter,
    concept,
    attributes: starter.attributes.map((attribute, index) => ({ ...attribute, die: dice[index] ?? attribute.die })),
    skills: skills.map(([skill, rank, attributeId]) => ({
      id: skill.toLowerCase(),
      name: skill,
      rank,
      attributeId,
      defense: skill === 'Dodge',
    })),
    ...rest,
  };
}

function modifier(
  name: string,
  source: Modifier['source'],
  kind: Modifier['kind'],
  amount: number,
  skillId: string,
  always: boolean,
): Modifier {
  return { id: source, name, source, kind, amount, die: 6, skillIds: [skillId], always, damage: 0 };
}

export function sampleDiceSheets(): DiceSheet[] {
  const wren: SkillRow[] = [
    ['Swordplay', 4, 'agility'],
    ['Dodge', 3, 'agility'],
    ['Athletics', 2, 'might'],
    ['Notice', 3, 'wits'],
    ['Stealth', 2, 'agility'],
    ['Persuasion', 3, 'presence'],
  ];
  const bram: SkillRow[] = [
    ['Brawling', 3, 'might'],
    ['Dodge', 2, 'agility'],
    ['Notice', 2, 'wits'],
    ['Herblore', 4, 'wits'],
  ];
  const troll: SkillRow[] = [
    ['Club', 3, 'might'],
    ['Dodge', 2, 'agility'],
    ['Notice', 1, 'wits'],
  ];
  const goblin: SkillRow[] = [
    ['Spear', 2, 'agility'],
    ['Dodge', 1, 'agility'],
  ];
  const health = (max: number): Counter[] => [{ id: 'health', name: 'Health', ...fullHealth(max) }];
  return [
    character('wren', 'Wren Ashdown', 'Disgraced duellist of the river guard', [6, 8, 10, 12], wren, {
      modifiers: [
        { ...modifier('Heirloom sabre', 'weapon', 'static', 2, 'swordplay', true), damage: 1 },
        modifier('Single combat', 'specialty', 'inherent', 1, 'swordplay', false),
        modifier('Light-footed', 'advantage', 'soft', 1, 'stealth', true),
        modifier('Buff coat', 'armour', 'static', 1, 'dodge', true),
      ],
      gear: [
        { id: 'letter', name: 'Sealed letter, never opened' },
        { id: 'rope', name: 'Rope and grapnel' },
      ],
      notes: 'Owes the toll keeper a favour, and knows that he knows it.',
    }),
    character('bram', 'Bram Hollis', 'Hedge doctor, slow to anger', [10, 6, 8, 6], bram, {}),
    character('troll', 'Bridge Troll', 'Wants the toll in teeth', [12, 6, 4, 2], troll, {
      modifiers: [modifier('Stony hide', 'race', 'static', 2, 'dodge', true)],
      counters: health(14),
      gear: [],
    }),
    character('goblin', 'Goblin', 'Collects what the troll drops', [4, 8, 6, 4], goblin, {
      counters: health(4),
      gear: [],
    }),
  ];
}
