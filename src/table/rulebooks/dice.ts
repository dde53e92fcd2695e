import { SHARED_COMMANDS } from '../commands/list';
import type { Rulebook } from '../commands/rulebook';
import { DICE_COMMANDS } from '../dice/commands/list';
import { DICE_RULES } from '../dice/commands/rules';
import { spend } from '../heroes/spend';

export const DICE_RULEBOOK: Rulebook = { rules: DICE_RULES, commands: [...SHARED_COMMANDS, ...DICE_COMMANDS, spend] };
