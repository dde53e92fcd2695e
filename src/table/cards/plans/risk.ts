import { cardById } from '../../../rules/cards/decks';
import { worth } from '../../../rules/cards/hand';
import { goesToBank, type WithExtras } from '../model/extras';
import { isMishap } from '../model/judging';

/** What playing these cards may cost: whether a failure would be a mishap, and how much Doom the GM would gain. */
export function riskOf(table: WithExtras, played: string[]): { mishap: boolean; doom: number } {
  return {
    mishap: isMishap({ outcome: 'failure', played }),
    doom: worth(played.map(cardById).filter((card) => goesToBank(table, card))),
  };
}
