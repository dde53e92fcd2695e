import { createStore } from 'zustand/vanilla';
import type { Target } from '../../table/commands/open-actions';
import type { Stores } from '../stores';
import { TableStore } from '../table/table-store';

export class Rulings extends TableStore {
  /** What the GM has turned the picker to: a character's next action, or an entry. Null leaves it to follow play. */
  readonly state = createStore<{ subject: 'next' | number | null }>(() => ({ subject: null }));

  constructor(stores: Stores) {
    super(stores);
    this.table.state.subscribe(({ story, connection }, before) => {
      if (story !== before.story || connection !== before.connection) this.turnTo(null);
    });
  }

  turnTo(subject: 'next' | number | null): void {
    this.state.setState({ subject });
  }

  async judge(target: Target, difficulty: number | null): Promise<boolean> {
    const saved = await this.send({ type: 'setDifficulty', target, difficulty });
    // Once an entry has its verdict, the picker goes back to following play.
    if (saved && 'entryId' in target) this.turnTo(null);
    return saved;
  }

  reveal(target: Target, revealed: boolean): Promise<boolean> {
    return this.send({ type: 'reveal', target, revealed });
  }

  ruleAttribute(characterId: string, attributeId: string): Promise<boolean> {
    return this.send({ type: 'setAttribute', characterId, attributeId });
  }

  grant(characterId: string): Promise<boolean> {
    return this.send({ type: 'grant', characterId });
  }

  cancel(actionId: string): Promise<boolean> {
    return this.send({ type: 'cancel', actionId });
  }

  takeBack(entryId: number): Promise<boolean> {
    return this.send({ type: 'takeBack', entryId });
  }
}
