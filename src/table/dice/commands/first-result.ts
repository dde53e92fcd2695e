import type { Rulebook } from '../../commands/rulebook';
import { roll } from './roll';
import { DICE_RULES } from './rules';

/** All that a first roll needs. It downloads with the game's sheet. */
export const FIRST_ROLL: Rulebook = { rules: DICE_RULES, commands: [roll] };
