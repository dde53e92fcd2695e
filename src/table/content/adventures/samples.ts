import type { Game } from '../../model/game';

interface Sample {
  game: Game;
  file: () => Promise<{ default: string }>;
}

/** The adventures that come with the app, by the word in their address. Each is a download of its own. */
export const SAMPLES = {
  dice: { game: 'dice', file: () => import('./toll-bridge.md?raw') },
  cards: { game: 'cards', file: () => import('./drowned-light.md?raw') },
  superhero: { game: 'cards', file: () => import('./lost-tuesday.md?raw') },
  fantasy: { game: 'cards', file: () => import('./telling-the-bees.md?raw') },
} satisfies Record<string, Sample>;

export type SampleId = keyof typeof SAMPLES;

export function isSampleId(word: string): word is SampleId {
  return Object.hasOwn(SAMPLES, word);
}
