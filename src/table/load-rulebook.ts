import { definitionOf, type Rulebook } from './commands/rulebook';
import type { Intent } from './intent';
import type { Game } from './model/game';

const FIRST_RESULT: Record<Game, () => Promise<Rulebook>> = {
  dice: async () => (await import('./dice/commands/first-result')).FIRST_ROLL,
  cards: async () => (await import('./cards/commands/first-result')).FIRST_PLAY,
};

/** The smallest rulebook that has a command, so that a first result waits for no other's code. */
export async function loadRulebook(game: Game, intent: Intent): Promise<Rulebook> {
  const first = await FIRST_RESULT[game]();
  return definitionOf(first.commands, intent) ? first : (await import('./rulebooks')).RULEBOOKS[game];
}
