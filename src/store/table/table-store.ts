import type { Intent } from '../../table/intent';
import type { View } from '../../table/view';
import { Notices } from '../device/notices';
import { Store } from '../stores';
import { OpenTable } from './open-table';

/** A store whose verbs are commands to the open table. Such a verb resolves to true once its change is saved. */
export abstract class TableStore extends Store {
  protected readonly table = this.stores.get(OpenTable);
  protected readonly notices = this.stores.get(Notices);

  protected get view(): View | null {
    return this.table.state.getState().view;
  }

  protected send(intent: Intent): Promise<boolean> {
    return this.table.send(intent);
  }

  /** Sends a command whose effect is easy to miss or to regret, says what it did, and offers Undo there and then. */
  protected async sendUndoable(intent: Intent, said: string): Promise<boolean> {
    const commandId = this.newId();
    const saved = await this.table.send(intent, commandId);
    if (saved) this.notices.tellOfStep(said, () => this.send({ type: 'undo', commandId }));
    return saved;
  }
}
