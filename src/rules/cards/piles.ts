/** Top card first. */
export interface Piles<C> {
  draw: readonly C[];
  discard: readonly C[];
}

export type Shuffle<C> = (cards: readonly C[]) => C[];

/** Takes the top card, first shuffling the discards into a new deck if it is empty. */
export function takeTop<C>(piles: Piles<C>, shuffle: Shuffle<C>): { card: C | null; draw: C[]; discard: C[] } {
  const spent = piles.draw.length === 0;
  const [card = null, ...draw] = spent ? shuffle(piles.discard) : piles.draw;
  return { card, draw, discard: spent ? [] : [...piles.discard] };
}
