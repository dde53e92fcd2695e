import { DECKS } from '../../rules/cards/decks';
import type { TableEvent } from '../model/event';
import { counted } from './phrases';

export function eventText(event: TableEvent): string {
  switch (event.type) {
    case 'sentence':
      return event.text;
    case 'opening':
      return event.open ? 'Has an Opening' : 'Opening cleared';
    case 'openingEnded':
      return 'Acts, which ends the Opening';
    case 'damaged':
      return `Is dealt ${event.damage} damage`;
    case 'damageWithdrawn':
      return 'Damage withdrawn';
    case 'healed':
      return `Heals ${counted(event.wounds, 'wound')}`;
    case 'redealt':
      return 'Shuffles every card and deals again';
    case 'dealtIn':
      return 'Is dealt a new hand';
    case 'pinSkipped':
      return 'Takes the GM’s seat without the hand-over PIN';
    case 'deckChanged':
      return `Changes to the ${DECKS[event.deck].name} deck`;
  }
}
