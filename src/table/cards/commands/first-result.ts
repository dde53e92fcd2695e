import type { Rulebook } from '../../commands/rulebook';
import { play } from './playing';
import { CARD_RULES } from './rules';

/** All that a first play needs. It downloads with the game's sheet. */
export const FIRST_PLAY: Rulebook = { rules: CARD_RULES, commands: [play] };
