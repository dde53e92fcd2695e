import { CARD_COMMANDS } from '../cards/commands/list';
import { CARD_RULES } from '../cards/commands/rules';
import { SHARED_COMMANDS } from '../commands/list';
import type { Rulebook } from '../commands/rulebook';
import { spend } from '../heroes/spend';

export const CARD_RULEBOOK: Rulebook = { rules: CARD_RULES, commands: [...SHARED_COMMANDS, ...CARD_COMMANDS, spend] };
