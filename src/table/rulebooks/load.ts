import type { Rulebook } from '../commands/rulebook';
import type { Game } from '../model/game';

/** Each game's rulebook is a download of its own. */
export async function loadRulebook(game: Game): Promise<Rulebook> {
  return game === 'dice' ? (await import('./dice')).DICE_RULEBOOK : (await import('./cards')).CARD_RULEBOOK;
}
