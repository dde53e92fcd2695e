import * as v from 'valibot';
import { LIMITS } from './limits';
import { whole } from './primitives';

export const MOST_POINTS = 1000;
const Points = whole(0, MOST_POINTS);
const Score = whole(0, LIMITS.cardAttribute);

/** What a hero costs. With dice, an attribute's score is its die's sides. Edge and hand size are not for sale at 0. */
export const Prices = v.object({
  /** The budget is so much for each attribute, and `extra` more. */
  perAttribute: Points,
  extra: Points,
  /** For a die size or a point. */
  attribute: Points,
  /** For a rank, or with cards for the skill. */
  skill: Points,
  intensity: Points,
  edge: Points,
  handSize: Points,
  freeScore: Score,
  freeEdge: whole(0, LIMITS.edge),
  freeHandSize: whole(0, LIMITS.handSize),
  highestScore: Score,
  highestRank: whole(0, LIMITS.pool),
});
export type Prices = v.InferOutput<typeof Prices>;

/** The dice game, or a deck. */
export const TableKind = v.picklist(['dice', 'playing', 'superhero', 'fantasy']);
export type TableKind = v.InferOutput<typeof TableKind>;

export const PriceList = v.object({ id: TableKind, ...Prices.entries });
export type PriceList = v.InferOutput<typeof PriceList>;

const PLAYING: Prices = {
  perAttribute: 5,
  extra: 3,
  attribute: 1,
  skill: 1,
  intensity: 1,
  edge: 0,
  handSize: 0,
  freeScore: 1,
  freeEdge: 0,
  freeHandSize: 4,
  highestScore: 9,
  highestRank: 0,
};

export const USUAL_PRICES: Record<TableKind, Prices> = {
  dice: { ...PLAYING, perAttribute: 6, extra: 12, attribute: 3, freeScore: 4, highestScore: 10, highestRank: 4 },
  playing: PLAYING,
  fantasy: { ...PLAYING, handSize: 6 },
  superhero: { ...PLAYING, perAttribute: 0, extra: 55, edge: 10, freeScore: 0, freeEdge: 1, highestScore: 15 },
};
