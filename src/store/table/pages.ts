import { LIMITS } from '../../table/model/limits';
import { type Page, titleOf } from '../../table/model/page';
import { patchBetween } from '../../table/model/text-patch';
import { remembered } from '../device/remembered';
import { Attachments } from './attachments';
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
    const blank = { title: '', text: '', picture: null, shown: false };
    return (await this.send({ type: 'addPage', pageId, index: LIMITS.pages, ...blank })) ? pageId : null;
  }

  edit(pageId: string, field: 'title' | 'text', old: string, next: string): Promise<boolean> {
    return this.send({ type: 'editPage', pageId, field, patch: patchBetween(old, next) });
  }

  show(pageId: string, how: 'up' | 'away' | 'hidden'): Promise<boolean> {
    return this.send({ type: 'showPage', pageId, how });
  }

  async remove({ id: pageId, title, textId, pictureId, shown }: Page): Promise<void> {
    const attachments = this.stores.get(Attachments);
    const index = this.view?.pages.findIndex(({ id }) => id === pageId) ?? 0;
    const [text, picture] = await Promise.all([attachments.read(textId), attachments.read(pictureId)]);
    if (await this.send({ type: 'removePage', pageId }))
      this.notices.tell(`${titleOf({ title })} was removed.`, () =>
        this.send({ type: 'addPage', pageId, index, title, text: text ?? '', picture, shown }),
      );
  }

  markSeen(): void {
    if (this.view) this.state.setState({ [this.view.id]: this.view.showing?.id });
  }
}
