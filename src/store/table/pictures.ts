import type { Intent } from '../../table/intent';
import { byId } from '../../table/model/ids';
import type { Page } from '../../table/model/page';
import type { PictureUse } from '../../table/model/picture';
import { type Crop, scalePicture } from '../device/scale-picture';
import { TableStore } from './table-store';

/** A verb that sets a picture takes a picked file, or null to remove the picture. */
export class Pictures extends TableStore {
  /** A small copy to choose a crop on. Undefined if the file is refused. */
  preview(file: Blob): Promise<string | undefined> {
    return this.#scaled(file, 'handout');
  }

  async setPortrait(characterId: string, file: Blob | null, crop?: Crop): Promise<void> {
    const replaces = byId(this.view?.portraits ?? [], characterId) !== undefined;
    const picture = file && (await this.#scaled(file, 'portrait', crop));
    if (picture !== undefined) await this.#set({ type: 'setPortrait', characterId, picture }, replaces);
  }

  async setOnPage({ id: pageId, pictureId }: Page, file: Blob | null): Promise<void> {
    const picture = file && (await this.#scaled(file, 'handout'));
    if (picture !== undefined) await this.#set({ type: 'setPagePicture', pageId, picture }, pictureId !== null);
  }

  #scaled(file: Blob, use: PictureUse, crop?: Crop): Promise<string | undefined> {
    return this.notices.guarded(() => scalePicture(this.page, file, use, crop));
  }

  #set(intent: Intent & { picture: string | null }, replaces: boolean): Promise<boolean> {
    return replaces
      ? this.sendUndoable(intent, `The picture was ${intent.picture ? 'replaced' : 'removed'}.`)
      : this.send(intent);
  }
}
