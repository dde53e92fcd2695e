import { CARD_COMMANDS } from './cards/commands/list';
import { CARD_RULES } from './cards/commands/rules';
import { SHARED_COMMANDS } from './commands/list';
import type { Rulebook } from './commands/rulebook';
import { DICE_COMMANDS } from './dice/commands/list';
import { DICE_RULES } from './dice/commands/rules';
import { spend } from './heroes/spend';
import type { Game } from './model/game';

export const RULEBOOKS: Record<Game, Rulebook> = {
  dice: { rules: DICE_RULES, commands: [...SHARED_COMMANDS, ...DICE_COMMANDS, spend] },
  cards: { rules: CARD_RULES, commands: [...SHARED_COMMANDS, ...CARD_COMMANDS, spend] },
};
