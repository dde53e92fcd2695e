import { byId } from '../../table/model/ids';
import { type Page, titleOf } from '../../table/model/page';
import { patchBetween } from '../../table/model/text-patch';
import { remembered } from '../device/remembered';
import { TableStore } from './table-store';

/** The GM's pages. */
export class Pages extends TableStore {
  /** The page that this device has turned to, by table. */
  readonly state = remembered<Partial<Record<string, string>>>(
    'saga-table:open-pages',
    () => this.page.localStorage,
    {},
  );

  /** `tableId` is for a table that is about to be opened. */
  turnTo(pageId: string, tableId: string | undefined = this.view?.id): void {
    if (tableId !== undefined) this.state.setState({ [tableId]: pageId });
  }

  /** Adds a page at the end, and turns to it. */
  async add(): Promise<boolean> {
    const pageId = this.newId();
    const added = await this.send({ type: 'addPage', pageId });
    if (added) this.turnTo(pageId);
    return added;
  }

  edit(pageId: string, field: 'title' | 'text', old: string, next: string): Promise<boolean> {
    return this.send({ type: 'editPage', pageId, field, patch: patchBetween(old, next) });
  }

  /** Puts a page at a place among the others, counted from 0. */
  move(pageId: string, to: number): Promise<boolean> {
    return this.send({ type: 'movePage', pageId, to });
  }

  begin(pageId: string): Promise<boolean> {
    return this.send({ type: 'beginScene', pageId });
  }

  async remove(page: Page): Promise<boolean> {
    const pages = this.view?.gm?.pages ?? [];
    const at = pages.indexOf(byId(pages, page.id) ?? page);
    const neighbour = pages[at + 1] ?? pages[at - 1];
    const removed = await this.sendUndoable({ type: 'removePage', pageId: page.id }, `${titleOf(page)} was removed.`);
    if (removed && neighbour) this.turnTo(neighbour.id);
    return removed;
  }

  /** Draws one of a random table's lines, counted from 0. Only the GM sees it, so it is not a command. */
  drawLine(lines: number): number {
    return this.stores.surroundings.random(lines);
  }
}
