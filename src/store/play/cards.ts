import type { CardOpponent } from '../../table/cards/commands/rulings';
import type { Target } from '../../table/commands/open-actions';
import { TableStore } from '../table/table-store';
import type { Call } from './call';
import { Drafts } from './drafts';

export class CardPlay extends TableStore {
  async playCards(characterId: string, attributeId: string, skillId: string | null, cards: string[]): Promise<void> {
    if (await this.send({ type: 'play', characterId, attributeId, skillId, cards }))
      this.stores.get(Drafts).reset(characterId, {});
  }

  async takeWounds(characterId: string, cards: string[]): Promise<void> {
    if (await this.send({ type: 'takeWounds', characterId, cards })) this.stores.get(Drafts).reset(characterId, {});
  }

  declare(characterId: string, words: string, attributeId: string | null, skillId: string | null): Promise<boolean> {
    return this.send({ type: 'declarePlay', characterId, words, attributeId, skillId });
  }

  call(call: Call, attributeId: string | null): Promise<boolean> {
    return this.send({ type: 'callPlay', ...call, attributeId });
  }

  oppose(target: Target, opponent: CardOpponent | null): Promise<boolean> {
    return this.send({ type: 'opposePlay', target, opponent });
  }

  enterFlip(actionId: string, card: string | null): Promise<boolean> {
    return this.send({ type: 'enterFlip', actionId, card });
  }

  refill(characterId: string): Promise<boolean> {
    return this.send({ type: 'refill', characterId });
  }

  dealDamage(characterId: string, damage: number): Promise<boolean> {
    return this.send({ type: 'damage', characterId, damage });
  }

  heal(characterId: string, wounds: number): Promise<boolean> {
    return this.send({ type: 'heal', characterId, wounds });
  }

  readAura(card: string | null): Promise<boolean> {
    return this.send({ type: 'readAura', card });
  }
}
