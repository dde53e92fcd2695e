import { type Page, titleOf } from '../../table/model/page';
import { patchBetween } from '../../table/model/text-patch';
import { remembered } from '../device/remembered';
import { TableStore } from './table-store';

/** The GM's notes, and the handouts among them. */
export class Pages extends TableStore {
  /** The last showing that this device has closed, by table. */
  readonly state = remembered<Partial<Record<string, string>>>(
    'saga-table:handouts-seen',
    () => this.page.localStorage,
    {},
  );

  async add(): Promise<string | null> {
    const pageId = this.newId();
    return (await this.send({ type: 'addPage', pageId })) ? pageId : null;
  }

  edit(pageId: string, field: 'title' | 'text', old: string, next: string): Promise<boolean> {
    return this.send({ type: 'editPage', pageId, field, patch: patchBetween(old, next) });
  }

  remove(page: Page): Promise<boolean> {
    return this.sendUndoable({ type: 'removePage', pageId: page.id }, `${titleOf(page)} was removed.`);
  }

  markSeen(handoutId: string): void {
    if (this.view) this.state.setState({ [this.view.id]: handoutId });
  }
}
