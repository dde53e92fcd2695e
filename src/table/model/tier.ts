export const TIERS = ['minion', 'rival', 'boss'] as const;
export type Tier = (typeof TIERS)[number];

/** What an NPC has unless it is given: a die, ranks and health with dice, and scores with cards. Edge is for Superhero. */
export const TIER_NUMBERS = {
  minion: { die: 6, rank: 2, health: 4, score: 4, edge: 0 },
  rival: { die: 8, rank: 3, health: 8, score: 7, edge: 1 },
  boss: { die: 10, rank: 4, health: 16, score: 10, edge: 3 },
} as const satisfies Record<Tier, object>;
