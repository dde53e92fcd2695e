import type { Entry } from '../../table/entry';
import type { Improvement } from '../../table/heroes/improvements';
import { purchaseOf } from '../../table/heroes/spend';
import { purchaseText } from '../../table/log/event-text';
import { isolated } from '../../table/log/phrases';
import { changesInParts, type PastChange } from '../../table/model/sheet-history';
import type { Sheet } from '../../table/sheet';
import { TableStore } from './table-store';

/** How a sheet changes over a campaign, and the ways back. */
export class Advancing extends TableStore {
  buy(sheet: Sheet, improvement: Improvement): Promise<boolean> {
    const said = `Bought ${purchaseText(improvement)} for ${improvement.price} experience.`;
    return this.sendUndoable(purchaseOf(sheet, improvement), said);
  }

  /** The changes in these parts of a sheet's history, newest first. A guest who is cut off waits for them. */
  async changesIn(parts: readonly { id: string }[]): Promise<PastChange[]> {
    const { connection } = this.table.state.getState();
    const found = await Promise.all(parts.map(({ id }) => this.notices.guarded(() => connection?.readAttachment(id))));
    return changesInParts(found.map((part) => (part?.kind === 'changes' ? part.data : undefined)));
  }

  restore(characterId: string, to: number): Promise<boolean> {
    return this.sendUndoable({ type: 'restoreSheet', characterId, to }, 'The sheet was restored.');
  }

  async revertScores({ id: entryId, characterId, name }: Entry): Promise<void> {
    const said = `Reverted ${isolated(name)}’s scores. Any later change stands.`;
    if (characterId) await this.sendUndoable({ type: 'revertScores', characterId, entryId }, said);
  }
}
