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
}
