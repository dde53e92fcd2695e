export const SIDES = [2, 4, 6, 8, 10, 12] as const;
export type Sides = (typeof SIDES)[number];

export const TEST_KINDS = ['standard', 'excellency'] as const;
export type TestKind = (typeof TEST_KINDS)[number];

export const ORIGINS = ['skill', 'static', 'raise'] as const;

export const LOWEST_SUCCESS = 4;

export interface Die {
  sides: Sides;
  origin: (typeof ORIGINS)[number];
  /** Every face that the die showed, in order. The last one stands. */
  faces: number[];
  /** For a raise, the index of the die that earned it. */
  parent: number | null;
}

export type Grade = 'failure' | 'success' | 'raise';

export function gradeFace(sides: Sides, face: number, kind: TestKind): Grade {
  if (face < LOWEST_SUCCESS) return 'failure';
  return face === sides && kind === 'standard' ? 'raise' : 'success';
}

export function standingFace(die: Die): number {
  return die.faces.at(-1) ?? 0;
}
