/** What a matchup's fights have come to so far. */
export interface Forecast {
  fights: number;
  /** No more fights will be played. */
  done: boolean;
  /** The shares of the fights that the heroes won, and that nobody did. */
  win: number;
  undecided: number;
  /** Of the last round's number: its mean, its median, and the range that holds four fights in five. */
  rounds: { mean: number; usual: number; low: number; high: number };
  /** Each fighter of the heroes' side, with the share of the fights that they ended down. */
  down: { id: string; characterId: string; name: string; chance: number }[];
  /** The characters who can do some of the other side no damage at all. */
  harmless: { characterId: string; targetIds: string[] }[];
  /** The names of the allies whom the fights leave out. */
  leftOut: string[];
}

const WORDS = [
  { least: 99, word: 'Easy', meaning: 'they all but always win' },
  { least: 90, word: 'Fair', meaning: 'they seldom lose' },
  { least: 65, word: 'Hard', meaning: 'they may well lose' },
] as const;
const DEADLY = { word: 'Deadly', meaning: 'they often lose' };

/** It goes by the percentage as it is shown, so that the two never disagree. */
export function wordFor({ win }: Pick<Forecast, 'win'>): { word: string; meaning: string } {
  return WORDS.find(({ least }) => Math.round(win * 100) >= least) ?? DEADLY;
}

/** The chance to win is right to within this many percentage points, 19 times in 20. */
export function marginOf({ win, fights }: Forecast): number {
  // Agresti and Coull's interval, which also holds when every fight went one way.
  const share = (win * fights + 2) / (fights + 4);
  return Math.ceil(196 * Math.sqrt((share * (1 - share)) / (fights + 4)));
}
