import type { TableKind } from '../model/price-list';
import type { Trait } from '../heroes/prices';

/** Each word, after the lowest score that earns it. */
type Ladder = readonly (readonly [from: number, word: string])[];

const HUMAN: Ladder = [
  [0, 'feeble'],
  [2, 'weak'],
  [4, 'ordinary'],
  [6, 'good'],
  [8, 'remarkable'],
  [10, 'legendary'],
];
const SCORES: Record<TableKind, Ladder> = {
  dice: [
    [2, 'feeble'],
    [4, 'weak'],
    [6, 'ordinary'],
    [8, 'good'],
    [10, 'remarkable'],
    [12, 'legendary'],
  ],
  playing: HUMAN,
  fantasy: HUMAN,
  superhero: [
    [0, 'weak'],
    [3, 'ordinary'],
    [6, 'gifted'],
    [9, 'remarkable'],
    [11, 'superhuman'],
    [16, 'titanic'],
  ],
};
const OTHERS: Partial<Record<Trait['kind'], Ladder>> = {
  skill: [
    [1, 'novice'],
    [2, 'practised'],
    [3, 'skilled'],
    [4, 'expert'],
    [5, 'master'],
  ],
  edge: [
    [0, 'bystander'],
    [1, 'newcomer'],
    [2, 'seasoned'],
    [3, 'veteran'],
    [4, 'legendary'],
  ],
  handSize: [
    [1, 'frail'],
    [4, 'ordinary'],
    [5, 'seasoned'],
    [6, 'veteran'],
    [8, 'legendary'],
  ],
};

/** What a score means, in a word. */
export function wordFor(table: TableKind, kind: Trait['kind'], value: number): string {
  return (OTHERS[kind] ?? SCORES[table]).findLast(([from]) => value >= from)?.[1] ?? '';
}

const USES = new Map(
  Object.entries({
    might: 'Lifting, enduring, striking',
    physique: 'Lifting, enduring, striking',
    strength: 'Lifting, breaking, striking',
    endurance: 'Lasting, and taking a blow',
    agility: 'Dodging, leaping, sneaking',
    coordination: 'Aiming, dodging, sneaking',
    dexterity: 'Aiming, and delicate work',
    wits: 'Knowing, noticing, working out',
    intellect: 'Knowing, noticing, working out',
    reason: 'Knowing, and working out',
    perception: 'Noticing, tracking, searching',
    presence: 'Persuading, leading, daring',
    essence: 'Persuading, daring, resisting',
    willpower: 'Persuading, daring, resisting',
    spirit: 'Believing, and resisting',
    edge: 'Cards up to this value can be added to a play',
    'hand size': 'Your choice of cards, and your health',
  }),
);

/** What an attribute is for. It goes by name, since one that a table has renamed may measure something else. */
export function purposeOf(name: string): string | undefined {
  return USES.get(name.trim().toLowerCase());
}
