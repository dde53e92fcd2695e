export const LIMITS = {
  pool: 100,
  soft: 20,
  difficulty: 200,
  cardAttribute: 99,
  handSize: 12,
  edge: 10,
  damage: 200,
  counter: 1_000_000,
  characters: 500,
  fighters: 100,
  conditions: 20,
  rounds: 99,
  conditionModifier: 10,
  rows: 200,
  name: 200,
  description: 1_000,
  narration: 5_000,
  notes: 100_000,
  pages: 200,
  handouts: 500,
  clocks: 50,
  fewestSegments: 2,
  segments: 24,
  steps: 100,
  sheetChanges: 200,
  pickedPictureBytes: 25_000_000,
  pickedPicturePixels: 120_000_000,
  sheetBytes: 500_000,
  adventureBytes: 10_000_000,
  adventureLines: 1_000_000,
  pasteBytes: 2_000_000,
  pasteLines: 50_000,
  /** Of a file apart from its lists of records, which are read a batch at a time and have no limit. */
  fileBytes: 200_000_000,
  recordBytes: 10_000_000,
  nesting: 64,
} as const;

/** The size of a value as JSON, which is how files and messages carry it. */
export function jsonBytes(value: unknown): number {
  return new TextEncoder().encode(JSON.stringify(value)).length;
}

export function clamp(value: number, min: number, max: number): number {
  return Math.min(max, Math.max(min, value));
}
