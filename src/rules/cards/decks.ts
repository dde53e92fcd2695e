import type { Card } from './card';

export const DECK_IDS = ['playing', 'superhero', 'fantasy'] as const;
export type DeckId = (typeof DECK_IDS)[number];

export interface Deck {
  name: string;
  /** The usual attributes, one to each ordinary suit. */
  attributes: { id: string; name: string; suit: string }[];
  /** The suit that belongs to no attribute. */
  oddSuit: string;
  cards: Card[];
}

/** A suit's values, lowest first, and how many of its lowest cards are positive and of its highest negative. */
type Run = [values: number[], positive: number, negative: number];

function deck(id: DeckId, name: string, suits: Record<string, string>, run: Run, oddSuit: string, oddRun: Run): Deck {
  const cardsOf = (suit: string, [values, positive, negative]: Run): Card[] =>
    values.map((value, index) => ({
      id: [id, suit, value, index - values.indexOf(value) + 1].join(':'),
      suit,
      value,
      aura: index < positive ? 'positive' : index < values.length - negative ? 'neutral' : 'negative',
    }));
  return {
    name,
    attributes: Object.entries(suits).map(([suit, attribute]) => ({
      id: attribute.toLowerCase(),
      name: attribute,
      suit,
    })),
    oddSuit,
    cards: [...Object.keys(suits).flatMap((suit) => cardsOf(suit, run)), ...cardsOf(oddSuit, oddRun)],
  };
}

const upTo = (top: number): number[] => Array.from({ length: top }, (_, index) => index + 1);

export const DECKS: Record<DeckId, Deck> = {
  playing: deck(
    'playing',
    'Playing cards',
    { clubs: 'Physique', diamonds: 'Coordination', spades: 'Intellect', hearts: 'Essence' },
    [upTo(10).flatMap((value) => [value, value]), 6, 6],
    'mishap',
    [[3, 3, 3, 6, 6, 6, 9, 9, 9, 10], 3, 4],
  ),
  superhero: deck(
    'superhero',
    'Superhero',
    { strength: 'Strength', agility: 'Agility', intellect: 'Intellect', willpower: 'Willpower' },
    [[1, 2, 3, 3, 4, 4, 4, 4, 5, 5, 5, 5, 6, 6, 6, 6, 7, 7, 8, 9], 6, 6],
    'doom',
    [[1, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8, 8, 9, 10], 5, 5],
  ),
  fantasy: deck(
    'fantasy',
    'Fantasy',
    {
      shields: 'Agility',
      arrows: 'Dexterity',
      helms: 'Endurance',
      swords: 'Strength',
      moons: 'Reason',
      orbs: 'Perception',
      hearts: 'Spirit',
      crowns: 'Presence',
    },
    [upTo(9), 3, 3],
    'dragons',
    [upTo(10), 3, 4],
  ),
};

const CARDS = new Map(Object.values(DECKS).flatMap(({ cards }) => cards.map((card) => [card.id, card] as const)));

export function isCardId(id: string): boolean {
  return CARDS.has(id);
}

export function cardById(id: string): Card {
  const card = CARDS.get(id);
  if (!card) throw new RangeError(`No deck has the card ${id}.`);
  return card;
}

export function isOdd(card: Card): boolean {
  return Object.values(DECKS).some(({ oddSuit }) => oddSuit === card.suit);
}
