import type { Intent } from '../../table/intent';
import { byId } from '../../table/model/ids';
import type { Page } from '../../table/model/page';
import type { PictureUse } from '../../table/model/picture';
import { scalePicture } from '../device/scale-picture';
import { TableStore } from './table-store';

/** Each verb takes a picked file, or null to remove the picture. */
export class Pictures extends TableStore {
  setPortrait(characterId: string, file: Blob | null): Promise<void> {
    const replaces = byId(this.view?.portraits ?? [], characterId) !== undefined;
    return this.#set('portrait', replaces, file, (picture) => ({ type: 'setPortrait', characterId, picture }));
  }

  setOnPage({ id: pageId, pictureId }: Page, file: Blob | null): Promise<void> {
    return this.#set('handout', pictureId !== null, file, (picture) => ({ type: 'setPagePicture', pageId, picture }));
  }

  async #set(
    use: PictureUse,
    replaces: boolean,
    file: Blob | null,
    intentFor: (picture: string | null) => Intent,
  ): Promise<void> {
    const picture = file && (await this.notices.guarded(() => scalePicture(this.page, file, use)));
    if (picture === undefined) return;
    if (replaces) await this.sendUndoable(intentFor(picture), `The picture was ${file ? 'replaced' : 'removed'}.`);
    else await this.send(intentFor(picture));
  }
}
