import { CARD_RULEBOOK } from '../../src/table/rulebooks/cards';
import { DICE_RULEBOOK } from '../../src/table/rulebooks/dice';

export const RULEBOOKS = { dice: DICE_RULEBOOK, cards: CARD_RULEBOOK };
