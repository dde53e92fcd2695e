import type { Adventure } from '../../adventure/adventure';
import type { Game } from '../../model/game';

interface Sample {
  game: Game;
  load: () => Promise<{ default: Adventure }>;
}

/** The adventures that come with the app, by the word in their address. Each is a download of its own. */
export const SAMPLES = {
  dice: { game: 'dice', load: () => import('./toll-bridge.md?adventure') },
  cards: { game: 'cards', load: () => import('./drowned-light.md?adventure') },
  superhero: { game: 'cards', load: () => import('./lost-tuesday.md?adventure') },
  fantasy: { game: 'cards', load: () => import('./telling-the-bees.md?adventure') },
} satisfies Record<string, Sample>;

export type SampleId = keyof typeof SAMPLES;

export function isSampleId(word: string): word is SampleId {
  return Object.hasOwn(SAMPLES, word);
}
