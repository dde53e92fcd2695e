import type { Clock } from '../../table/model/clock';
import { byId } from '../../table/model/ids';
import { type Page, titleOf } from '../../table/model/page';
import type { TestCall } from '../../table/model/test-call';
import { patchBetween } from '../../table/model/text-patch';
import type { LinkedClock, LinkedTest } from '../../table/scenes/link';
import { remembered } from '../device/remembered';
import { Attachments } from './attachments';
import { TableStore } from './table-store';

/** The GM's pages. */
export class Pages extends TableStore {
  /** The page that this device has turned to, by table. */
  readonly state = remembered<Partial<Record<string, string>>>(
    'saga-table:open-pages',
    () => this.page.localStorage,
    {},
  );

  /** How far each page was scrolled, so that a look at another tab does not lose the GM's place. */
  readonly scrolled = new Map<string, number>();

  /** `tableId` is for a table that is about to be opened. */
  turnTo(pageId: string, tableId: string | undefined = this.view?.id): void {
    if (tableId !== undefined) this.state.setState({ [tableId]: pageId });
  }

  /** Adds a page at the end, and turns to it. */
  async add(): Promise<string | null> {
    const pageId = this.newId();
    if (!(await this.send({ type: 'addPage', pageId }))) return null;
    this.turnTo(pageId);
    return pageId;
  }

  edit(pageId: string, field: 'title' | 'text', old: string, next: string): Promise<boolean> {
    return this.send({ type: 'editPage', pageId, field, patch: patchBetween(old, next) });
  }

  /** Changes a page's text as it is stored now, which may be newer than the text on screen. */
  async rewrite(pageId: string, change: (text: string) => string): Promise<boolean> {
    const old = await this.stores.get(Attachments).read(byId(this.view?.gm?.pages ?? [], pageId)?.textId);
    const next = old && change(old);
    return !old || !next || next === old || this.edit(pageId, 'text', old, next);
  }

  /** Puts a page at a place among the others, counted from 0. */
  move(pageId: string, to: number): Promise<boolean> {
    return this.send({ type: 'movePage', pageId, to });
  }

  begin(pageId: string): Promise<boolean> {
    return this.send({ type: 'beginScene', pageId });
  }

  /** The page stays the open one, so that Undo comes back to it. */
  remove(page: Page): Promise<boolean> {
    return this.sendUndoable({ type: 'removePage', pageId: page.id }, `${titleOf(page)} was removed.`);
  }

  /** What the call dialog starts from. A clock that is not running yet gets its id here, and starts with the call. */
  callFor({ success, failure, ...test }: LinkedTest, words: string): Partial<TestCall> {
    const withId = (clock?: LinkedClock): Clock | undefined => clock && { ...clock, id: clock.id ?? this.newId() };
    const onSuccess = withId(success);
    return {
      ...test,
      words,
      success: onSuccess,
      failure: failure?.name === success?.name ? onSuccess : withId(failure),
    };
  }

  /** Draws one of a random table's lines, counted from 0. Only the GM sees it, so it is not a command. */
  drawLine(lines: number): number {
    return this.stores.surroundings.random(lines);
  }
}
