import type { Sides } from '../../rules/dice/die';

type Point = readonly [x: number, y: number];

/** Paths in a 100 by 100 box: the outline, and the facets that catch and lose the light. */
export interface Shape {
  body: string;
  lit: string;
  shaded: string;
  /** The baseline and size of the number. */
  text: [y: number, size: number];
}

const path = (points: readonly Point[]): string => `M${points.join('L')}z`;

/** A polygon whose front face is a smaller copy of it about `centre`, with a facet along each edge. */
function faceted(outline: Point[], [cx, cy]: Point, scale: number, text: Shape['text']): Shape {
  const inset = ([x, y]: Point): Point => [Math.round(cx + (x - cx) * scale), Math.round(cy + (y - cy) * scale)];
  const shape = { body: path(outline), lit: '', shaded: '', text };
  outline.forEach((from, index) => {
    const to = outline[(index + 1) % outline.length] ?? from;
    const facet = path([from, to, inset(to), inset(from)]);
    // Light falls from the upper left; the outlines run clockwise.
    if (to[0] - from[0] > to[1] - from[1]) shape.lit += facet;
    else shape.shaded += facet;
  });
  return shape;
}

export const SHAPES: Record<Sides, Shape> = {
  2: {
    body: 'M8 50a42 42 0 1 0 84 0a42 42 0 1 0-84 0z',
    lit: 'M20 80a42 42 0 0 1 60-60l-7 7a32 32 0 0 0-46 46z',
    shaded: 'M20 80a42 42 0 0 0 60-60l-7 7a32 32 0 0 1-46 46z',
    text: [65, 44],
  },
  4: faceted(
    [
      [50, 6],
      [97, 88],
      [3, 88],
    ],
    [50, 61],
    0.76,
    [75, 40],
  ),
  6: faceted(
    [
      [11, 11],
      [89, 11],
      [89, 89],
      [11, 89],
    ],
    [50, 50],
    0.78,
    [67, 48],
  ),
  8: faceted(
    [
      [50, 3],
      [96, 50],
      [50, 97],
      [4, 50],
    ],
    [50, 50],
    0.76,
    [65, 43],
  ),
  10: faceted(
    [
      [50, 3],
      [94, 66],
      [50, 96],
      [6, 66],
    ],
    [50, 58],
    0.78,
    [71, 36],
  ),
  12: faceted(
    [
      [50, 5],
      [96, 38],
      [78, 92],
      [22, 92],
      [4, 38],
    ],
    [50, 53],
    0.77,
    [67, 40],
  ),
};
