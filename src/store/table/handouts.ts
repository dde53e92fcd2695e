import type { Handout } from '../../table/model/handout';
import { byId } from '../../table/model/ids';
import { titleOf } from '../../table/model/page';
import type { View } from '../../table/view';
import { remembered } from '../device/remembered';
import { TableStore } from './table-store';

/** Players who pass one device round each open a handout once. */
export function readerOf({ id, seat }: View): string {
  return `${id}/${seat.role === 'player' ? seat.characterId : ''}`;
}

/** The copies that the GM shows to players. */
export class Handouts extends TableStore {
  /** By reader: the handouts, among those held up, that have been closed on this device. */
  readonly state = remembered<Partial<Record<string, string[]>>>(
    'saga-table:handouts-closed',
    () => this.page.localStorage,
    {},
  );

  /** `toId` is the hero whose player alone gets it, or null for everyone. */
  show(kind: Handout['kind'], pageId: string, text: string, toId: string | null): Promise<boolean> {
    return this.send({ type: 'show', kind, pageId, text, toId });
  }

  putAway(handoutId: string): Promise<boolean> {
    return this.send({ type: 'putAway', handoutId });
  }

  withdraw(handout: Handout): Promise<boolean> {
    return this.sendUndoable(
      { type: 'withdrawHandout', handoutId: handout.id },
      `“${titleOf(handout)}” is hidden again.`,
    );
  }

  close(handoutId: string): void {
    const { view } = this;
    if (!view) return;
    const reader = readerOf(view);
    this.state.setState((all) => ({
      [reader]: [...(all[reader] ?? []).filter((id) => byId(view.handouts, id)?.up), handoutId],
    }));
  }
}
